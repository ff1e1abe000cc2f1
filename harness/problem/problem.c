#include "harness/problem/problem.h"

#include <stdlib.h>
#include <strings.h>

#include "harness/base/allocate.h"
#include "ref/fused.h"

const char *const layout_words[] = {"nchw", "nhwc", NULL};
const char *const fill_words[] = {"exact", "random", "special", "negative", "offset",
                                  "wide",  "sparse", "peaks",   "masked",   NULL};
const char *const memory_words[] = {"dense",     "padded",       "sliced",     "misaligned",
                                    "far",       "negotiated",   "short-left", "short-right",
                                    "short-top", "short-bottom", NULL};
const char *const lifecycle_words[] = {"once",   "reconfigure", "rerun", "inplace",
                                       "retune", "repeat",      NULL};
const char *const schedule_words[] = {"threads", "replay", NULL};
const char *const invalid_words[] = {"error", "skip", "reject", NULL};

int find_choice(const char *const *words, const char *word) {
    return words == ref_dtype_names ? ref_dtype_named(word) : find_word(words, word);
}

int code_with_values_of(plumb_dtype dtype) {
    const ref_format *plain = ref_format_of(dtype);
    for (int code = 0; plain->wraps && code < REF_DTYPE_COUNT; code++) {
        const ref_format *format = ref_format_of(code);
        if (format->quantized && format->lowest == plain->lowest &&
            format->highest == plain->highest) {
            return code;
        }
    }
    return -1;
}

const ref_operator *find_single_operator(const char *name) {
    const ref_operator *const *op = ref_operators;
    while (*op && strcasecmp((*op)->name, name) != 0) {
        op++;
    }
    return *op;
}

const ref_operator *find_operator(const char *name) {
    return ref_fused_named(name, find_single_operator);
}

const char **operator_names(void) {
    const char **names = NULL;
    for (size_t i = 0;; i++) {
        names = grow(names, i, sizeof *names);
        names[i] = ref_operators[i] ? ref_operators[i]->name : NULL;
        if (!names[i]) {
            return names;
        }
    }
}

const ref_tensor_spec *slot_spec(const ref_operator *op, int slot) {
    return slot < OUTPUT_SLOT    ? ref_input_spec_of(op, slot)
           : slot == OUTPUT_SLOT ? NULL
                                 : ref_later_output_spec_of(op, slot - OUTPUT_SLOT);
}

ref_typing slot_typing(const ref_operator *op, int slot) {
    const ref_tensor_spec *spec = slot_spec(op, slot);
    return spec ? spec->typing : slot == OUTPUT_SLOT ? op->output : REF_LIKE_FIRST;
}

const char *slot_name(const ref_problem *oracle, int slot) {
    static const char *const workspaces[] = {"the workspace", "part 0 of the workspace",
                                             "part 1 of the workspace", "part 2 of the workspace",
                                             "part 3 of the workspace"};
    _Static_assert(sizeof workspaces / sizeof *workspaces == WORKSPACE_SLOTS, "each has a name");
    if (slot == OUTPUT_SLOT || slot >= WORKSPACE_SLOT) {
        return slot == OUTPUT_SLOT ? "the output" : workspaces[slot - WORKSPACE_SLOT];
    }
    const ref_tensor_spec *spec = slot_spec(oracle->op, slot);
    return spec ? spec->name : slot < OUTPUT_SLOT ? "an extra input" : "an extra output";
}

bool is_quantized_bias(const ref_problem *oracle, int slot) {
    return slot_typing(oracle->op, slot) == REF_BIAS &&
           ref_is_among(oracle->inputs[slot].dtype, REF_INDICES) &&
           ref_format_of(oracle->inputs[0].dtype)->quantized &&
           ref_format_of(oracle->output.dtype)->quantized;
}

/* An element of a normalisation costs about as much as so many terms of a sum. */
#define GROUP_WORK 64

double work_of(const ref_problem *oracle) {
    const int64_t reads = oracle->work           ? oracle->work
                          : oracle->shares_reads ? ref_min(oracle->reads, GROUP_WORK)
                                                 : oracle->reads;
    double work = (double)ref_view_count(&oracle->output) * (double)ref_max(reads, 1);
    for (int slot = 0; slot < oracle->input_count; slot++) {
        work += oracle->inputs[slot].present ? (double)ref_view_count(&oracle->inputs[slot]) : 0;
    }
    return work;
}

double problem_work(const problem_spec *problem) {
    return problem->forbidden ? 0 : work_of(&problem->oracle);
}

/* In a sum of K terms of one sign, f16 operands cost about 6000 / K times the aggregate bound's
 * sigma, and the fewer the outputs, the more sigmas that bound allows. */
#define LONG_SUM 2048
#define LONG_SUM_FOR_EACH_OUTPUT 32

bool has_long_sums(const problem_spec *problem) {
    const ref_problem *oracle = &problem->oracle;
    const tensor_spec *first = &problem->tensors[0];
    const int64_t outputs = ref_view_count(&oracle->output);
    return ref_has_full_precision(oracle->output.dtype) && !first->data && !first->has_fill &&
           outputs > 0 && oracle->terms > ref_min(LONG_SUM, LONG_SUM_FOR_EACH_OUTPUT * outputs);
}

bool uses_case_fill(const problem_spec *problem) {
    bool used = false;
    for (int slot = 0; slot < problem->oracle.input_count; slot++) {
        const tensor_spec *tensor = &problem->tensors[slot];
        used = used || (problem->oracle.inputs[slot].present && !tensor->data && !tensor->has_fill);
    }
    return used && !problem->forbidden;
}

plumb_dtype default_dtype_of(const ref_problem *oracle, int slot, plumb_dtype dtype) {
    return ref_default_dtype(oracle, slot_typing(oracle->op, slot), dtype);
}

void scale_where_needed(ref_problem *oracle, int slot) {
    ref_view *view = SLOT_VIEW(oracle, slot);
    const bool copies = is_output_slot(slot) && oracle->op->flags & REF_KEEPS_SCALE &&
                        oracle->inputs[0].scaled_float;
    view->scaled_float =
        ref_is_among(view->dtype, REF_SMALL_FLOATS) &&
        (view->scaled_float || copies || slot_typing(oracle->op, slot) == REF_CODE);
}

int slot_in_typing_order(const ref_operator *op, int turn) {
    const int bias = 2;
    const bool swaps = slot_typing(op, bias) == REF_BIAS && (turn == bias || turn == OUTPUT_SLOT);
    return swaps ? bias + OUTPUT_SLOT - turn : turn;
}

void tensor_drop_scales(tensor_spec *tensor) {
    free(tensor->scales);
    free(tensor->zero_points);
    free(tensor->offsets);
    tensor->scales = tensor->zero_points = tensor->offsets = NULL;
    tensor->scale_count = tensor->zero_point_count = tensor->offset_count = 0;
}

static void free_tensor(tensor_spec *tensor) {
    free(tensor->data);
    tensor_drop_scales(tensor);
    *tensor = (tensor_spec){0};
}

void problem_reset_tensor(problem_spec *problem, int slot, plumb_dtype dtype) {
    free_tensor(&problem->tensors[slot]);
    *SLOT_VIEW(&problem->oracle, slot) =
        (ref_view){.dtype = default_dtype_of(&problem->oracle, slot, dtype), .quantized_axis = -1};
    scale_where_needed(&problem->oracle, slot);
}

void problem_set_input_shape(problem_spec *problem, int slot, const ref_box *shape) {
    ref_view *view = &problem->oracle.inputs[slot];
    view->present = true;
    view->rank = shape->rank;
    memcpy(view->shape, shape->shape, sizeof view->shape);
}

static double *copy_of(const double *values, int64_t count) {
    return values ? memcpy(allocate(count, sizeof *values), values, count * sizeof *values) : NULL;
}

problem_spec problem_copy(const problem_spec *problem) {
    problem_spec copy = *problem;
    for (tensor_spec *tensor = copy.tensors; tensor < copy.tensors + TENSOR_SLOTS; tensor++) {
        tensor->data = copy_of(tensor->data, tensor->data_count);
        tensor->scales = copy_of(tensor->scales, tensor->scale_count);
        tensor->zero_points = copy_of(tensor->zero_points, tensor->zero_point_count);
        tensor->offsets = copy_of(tensor->offsets, tensor->offset_count);
    }
    return copy;
}

void problem_spec_free(problem_spec *problem) {
    for (int slot = 0; slot < TENSOR_SLOTS; slot++) {
        free_tensor(&problem->tensors[slot]);
    }
}

#include "harness/casefile/combination.h"

#include <stdlib.h>
#include <string.h>

#include "harness/casefile/attributes.h"
#include "harness/casefile/steps.h"
#include "harness/casefile/tensor.h"
#include "harness/problem/validate.h"
#include "ref/mix.h"

static bool read_operator(scope *in, const ref_operator **op) {
    const node *value = in->values[in->spec->settings[KEY_OP]];
    if (value->kind != NODE_SCALAR) {
        return complain(in->log, value->at, "op is one name; to try several, put it under matrix");
    }
    *op = find_single_operator(value->text);
    return *op || complain(in->log, value->at, "unknown operator '%s'", value->text);
}

bool check_input_count(const node *inputs, diagnostics *log) {
    return (inputs->kind == NODE_LIST && inputs->count <= REF_MAX_INPUTS) ||
           complain(log, inputs->at, "inputs is a list of at most %d tensors", REF_MAX_INPUTS);
}

/* The tensor of each output, or NULL. Returns false if they are not well stated. */
static bool find_outputs(scope *in, const node **outputs) {
    const node *list = scope_setting(in, KEY_OUTPUTS);
    outputs[0] = scope_setting(in, KEY_OUTPUT);
    if (!list) {
        return true;
    }
    if (outputs[0]) {
        return complain(in->log, list->at, "a case has output or outputs, not both");
    }
    if (list->kind != NODE_LIST || list->count == 0 || list->count > OUTPUT_SLOTS) {
        return complain(in->log, list->at, "outputs is a list of 1 to %d tensors, as in [{}, {}]",
                        OUTPUT_SLOTS);
    }
    for (int64_t i = 0; i < list->count; i++) {
        outputs[i] = list->items[i]->kind == NODE_NULL ? NULL : list->items[i];
    }
    return outputs[0] || complain(in->log, list->items[0]->at,
                                  "the first output cannot be omitted; {} states nothing of it");
}

static bool read_output(scope *in, const node *value, problem_spec *problem, int slot) {
    if (!value) {
        return true;
    }
    SLOT_VIEW(&problem->oracle, slot)->present = true;
    problem->oracle.later_output_count = slot - OUTPUT_SLOT;
    return read_tensor(in, value, problem, slot);
}

/* A tensor that names no type follows the case's, or else the first input's. Returns whether all
 * types and shapes are known. An error in what a tensor holds only clears `sound`. */
static bool read_tensors(scope *in, const node *const *outputs, problem_spec *problem,
                         bool *sound) {
    ref_problem *oracle = &problem->oracle;
    const node *stated = scope_setting(in, KEY_DTYPE);
    plumb_dtype dtype = REF_DEFAULT_DTYPE;
    const node *inputs[REF_MAX_INPUTS] = {0};
    if (!find_inputs(in, oracle, inputs)) {
        return false;
    }
    bool typed = !stated || read_dtype(in, stated, &dtype);
    bool ok = typed;
    for (int turn = 0; turn < TENSOR_SLOTS; turn++) {
        const int slot = slot_in_typing_order(oracle->op, turn);
        if (is_output_slot(slot) && (slot == OUTPUT_SLOT || outputs[slot - OUTPUT_SLOT])) {
            problem_reset_tensor(problem, slot, dtype);
            ok = read_output(in, outputs[slot - OUTPUT_SLOT], problem, slot) && ok;
        }
        if (slot >= oracle->input_count) {
            continue;
        }
        problem_reset_tensor(problem, slot, dtype);
        const node *value = inputs[slot];
        if (value && !read_tensor(in, value, problem, slot)) {
            ok = false;
            typed = typed && (stated || slot > 0 || value->kind != NODE_MAP);
        } else if (value && typed) {
            *sound = check_tensor(in, value, problem, slot) && *sound;
        }
        dtype = stated || slot < oracle->op->main_input ? dtype : ref_main_input(oracle)->dtype;
    }
    for (int i = 1; !outputs[0] && i < ref_usual_output_count(oracle); i++) {
        problem_reset_tensor(problem, OUTPUT_SLOT + i, dtype);
        oracle->outputs[i].present = true;
        oracle->later_output_count = i;
    }
    return ok;
}

bool read_problem(scope *in, problem_spec *problem) {
    const node *outputs[OUTPUT_SLOTS] = {0};
    const node *fill = scope_setting(in, KEY_FILL);
    const node *seed = scope_setting(in, KEY_SEED);
    ref_problem *oracle = &problem->oracle;
    *problem = (problem_spec){.fill.kind = FILL_RANDOM};
    bool sound = !fill || read_fill(in, fill, &problem->fill);
    problem->fill.kind = sound ? problem->fill.kind : FILL_RANDOM;
    sound = (!seed || read_integer(in, seed, &problem->seed)) && sound;
    if (!read_operator(in, &oracle->op) || !read_steps(in, oracle)) {
        return false;
    }
    bool has_attributes = read_attributes(in, oracle);
    has_attributes = read_attributes_of_steps(in, oracle) && has_attributes;
    if (!find_outputs(in, outputs) || !read_tensors(in, outputs, problem, &sound) ||
        !has_attributes) {
        return false;
    }
    infer_output(problem);
    /* A matrix over types may give a scale to a result that is real in some of its mixes. */
    if (!problem->forbidden && in->spec->invalid == INVALID_SKIP && ref_is_mixed_product(oracle) &&
        !ref_is_scaled(&oracle->output)) {
        problem->forbidden = !validate_scales(problem, OUTPUT_SLOT, &problem->refusal);
    }
    for (int i = 0; i < OUTPUT_SLOTS && !problem->forbidden; i++) {
        sound = (!outputs[i] || check_tensor(in, outputs[i], problem, OUTPUT_SLOT + i)) && sound;
    }
    return sound;
}

static bool read_region(scope *in, const node *value, const problem_spec *problem,
                        plumb_region *region) {
    static const char *const keys[] = {"start", "shape", NULL};
    if (value->kind == NODE_MAP && !map_check_keys(value, keys, in->log)) {
        return false;
    }
    if (value->kind != NODE_MAP || !map_get(value, "start") || !map_get(value, "shape")) {
        return complain(in->log, value->at, "a region is {start: [...], shape: [...]}");
    }
    int starts = 0;
    int extents = 0;
    if (!read_integers(in, map_get(value, "start"), PLUMB_MAX_RANK, region->start, &starts) ||
        !read_shape(in, map_get(value, "shape"), region->shape, &extents)) {
        return false;
    }
    ref_error error;
    if (!validate_has_one_output(problem, &error) || !validate_region(region, starts, &error)) {
        return complain(in->log, value->at, "%s", error.text);
    }
    const int rank = problem->oracle.output.rank;
    return problem->forbidden || (starts == rank && extents == rank) ||
           complain(in->log, value->at, "start and shape need %d values each, the output's rank",
                    rank);
}

bool read_variant(scope *in, const problem_spec *problem, variant_spec *variant) {
    const node *layout = scope_setting(in, KEY_LAYOUT);
    const node *threads = scope_setting(in, KEY_THREADS);
    const node *memory = scope_setting(in, KEY_MEMORY);
    const node *lifecycle = scope_setting(in, KEY_LIFECYCLE);
    const node *schedule = scope_setting(in, KEY_SCHEDULE);
    const node *region = scope_setting(in, KEY_REGION);
    const node *timeout = scope_setting(in, KEY_TIMEOUT);
    int64_t count = 1;
    int cycle = LIFECYCLE_ONCE;
    int order = SCHEDULE_THREADS;
    *variant = (variant_spec){.memory.kind = MEMORY_DENSE, .has_region = region != NULL};
    bool ok = !layout || read_layout(in, layout, &variant->layout);
    ok = (!threads || read_bounded(in, threads, 1, PLUMB_MAX_THREADS, &count)) && ok;
    ok = (!memory || read_memory(in, memory, &variant->memory)) && ok;
    ok = (!lifecycle || read_word(in, lifecycle, "lifecycle", lifecycle_words, &cycle)) && ok;
    ok = (!schedule || read_word(in, schedule, "schedule", schedule_words, &order)) && ok;
    ok = (!region || read_region(in, region, problem, &variant->region)) && ok;
    ok = (!timeout || read_bounded(in, timeout, 1, MAX_TIMEOUT, &variant->timeout)) && ok;
    variant->threads = (int)count;
    variant->lifecycle = cycle;
    variant->schedule = order;
    ref_error error;
    return ok && (validate_in_place(problem, variant, &error) ||
                  complain(in->log, scope_setting(in, KEY_LIFECYCLE)->at, "%s", error.text));
}

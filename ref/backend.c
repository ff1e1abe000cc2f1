#include "ref/backend.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ref/fused.h"
#include "ref/oracle.h"

typedef struct {
    ref_problem problem;
    ref_box region;
    int threads;
    int copy_count;
    void *copies[3 * (REF_MAX_INPUTS + REF_MAX_OUTPUTS)]; /* Of scales, zero points and offsets. */
} configuration;

static plumb_status answer(plumb_status status, plumb_message *message, const char *text,
                           const char *name) {
    snprintf(message->text, sizeof message->text, "%.255s%s", text, name);
    return status;
}

static void release(configuration *config) {
    for (int i = 0; i < config->copy_count; i++) {
        free(config->copies[i]);
    }
}

static void *keep(configuration *config, const void *items, size_t bytes) {
    void *copy = malloc(bytes);
    config->copies[config->copy_count++] = copy;
    return copy ? memcpy(copy, items, bytes) : NULL;
}

static bool copy_tensor(configuration *config, const plumb_tensor *tensor, ref_view *view) {
    *view = (ref_view){.present = true,
                       .dtype = tensor->dtype,
                       .rank = tensor->rank,
                       .scale_count = tensor->scale_count,
                       .quantized_axis = tensor->quantized_axis,
                       .block_size = tensor->block_size,
                       .scale_dtype = tensor->scale_dtype,
                       .has_offsets = tensor->offsets != NULL,
                       .scaled_float =
                           tensor->scale_count > 0 && ref_format_of(tensor->dtype)->floating};
    memcpy(view->shape, tensor->shape, sizeof view->shape);
    memcpy(view->strides, tensor->strides, sizeof view->strides);
    ref_view_pack_along(view, tensor->layout == PLUMB_NHWC ? 1 : tensor->rank - 1);
    if (tensor->scale_count == 0) {
        return true;
    }
    ref_view_set_scale_steps(view);
    view->scales = keep(config, tensor->scales, tensor->scale_count * sizeof(float));
    view->zero_points = keep(config, tensor->zero_points, tensor->scale_count * sizeof(int32_t));
    if (tensor->offsets) {
        view->offsets = keep(config, tensor->offsets, tensor->scale_count * sizeof(float));
    }
    return view->scales && view->zero_points && (view->offsets || !tensor->offsets);
}

static bool copy_tensors(configuration *config, const plumb_tensor *const *tensors, int count,
                         ref_view *views) {
    bool copied = true;
    for (int i = 0; copied && i < count; i++) {
        copied = !tensors[i] || copy_tensor(config, tensors[i], &views[i]);
    }
    return copied;
}

static bool has_shape_of(const plumb_tensor *tensor, const ref_view *view) {
    return tensor->rank == view->rank &&
           memcmp(tensor->shape, view->shape, view->rank * sizeof(int64_t)) == 0;
}

static const ref_attribute_spec *spec_named(const ref_operator *op, const char *name) {
    for (const ref_attribute_spec *const *spec = op->attributes; spec && *spec; spec++) {
        if (strcmp(ref_backend_name_of(*spec), name) == 0) {
            return *spec;
        }
    }
    return NULL;
}

static bool copy_words(const char *text, ref_attribute *to) {
    const char *const *words = to->spec->words;
    for (to->count = 0; words && *text && to->count < REF_MAX_LIST; to->count++) {
        const size_t length = strcspn(text, ",");
        int64_t *word = &to->ints[to->count];
        while (words[*word] && (strncmp(words[*word], text, length) != 0 || words[*word][length])) {
            ++*word;
        }
        if (!words[*word]) {
            return false;
        }
        text += length + (text[length] == ',');
    }
    return words && !*text && (to->count == 1 || ref_is_list(to->spec));
}

static bool copy_attribute(const plumb_attribute *from, ref_attribute *to) {
    if (!to->spec || from->count > (int64_t)REF_MAX_LIST) {
        return false;
    }
    to->count = (int)from->count;
    if (from->kind == PLUMB_TEXT) {
        return copy_words(from->text, to);
    }
    for (int i = 0; i < to->count; i++) {
        to->ints[i] = from->kind == PLUMB_INTS ? from->ints[i] : 0;
        to->floats[i] = from->kind == PLUMB_FLOATS ? from->floats[i] : 0;
    }
    return true;
}

static plumb_status copy_attributes(ref_problem *problem, int stage,
                                    const plumb_attribute *const *attributes, int count,
                                    plumb_message *message) {
    for (int i = 0; i < count; i++) {
        const ref_attribute_spec *own =
            spec_named(ref_stage_at(problem->op, stage).op, attributes[i]->name);
        ref_attribute copy = {.spec = own ? ref_fused_attribute(problem->op, stage, own) : NULL};
        if (problem->attribute_count == REF_MAX_ATTRIBUTES ||
            !copy_attribute(attributes[i], &copy)) {
            return answer(PLUMB_UNSUPPORTED, message,
                          "no such attribute or value: ", attributes[i]->name);
        }
        problem->attributes[problem->attribute_count++] = copy;
    }
    return PLUMB_OK;
}

static plumb_status read_problem(configuration *config, const plumb_problem *stated,
                                 plumb_message *message) {
    ref_problem *problem = &config->problem;
    problem->op = ref_fused_named(stated->op, ref_operator_named);
    if (!problem->op || stated->input_count > REF_MAX_INPUTS ||
        stated->output_count > REF_MAX_OUTPUTS) {
        return answer(PLUMB_UNSUPPORTED, message, "no such form of ", stated->op);
    }
    plumb_status status =
        copy_attributes(problem, 0, stated->attributes, stated->attribute_count, message);
    for (int stage = 1; status == PLUMB_OK && stage < ref_stage_count(problem->op); stage++) {
        const plumb_step *step = stated->steps[stage - 1];
        status = copy_attributes(problem, stage, step->attributes, step->attribute_count, message);
    }
    if (status != PLUMB_OK) {
        return status;
    }
    problem->input_count = stated->input_count;
    problem->later_output_count = stated->output_count - 1;
    if (!copy_tensors(config, stated->inputs, stated->input_count, problem->inputs) ||
        !copy_tensors(config, stated->outputs, stated->output_count, problem->outputs)) {
        return answer(PLUMB_FAILED, message, "out of memory", "");
    }
    ref_error error;
    if (!ref_check(problem, &error)) {
        return answer(PLUMB_INVALID, message, error.text, "");
    }
    for (int i = 0; i < stated->output_count; i++) {
        if (stated->outputs[i] && !has_shape_of(stated->outputs[i], &problem->outputs[i])) {
            return answer(PLUMB_INVALID, message, "the output has the wrong shape", "");
        }
    }
    const ref_box whole = ref_view_box(&problem->output);
    config->region = ref_box_cut(&whole, stated->region);
    config->threads = stated->threads;
    return PLUMB_OK;
}

void *ref_backend_create(void) {
    return calloc(1, sizeof(configuration));
}

plumb_status ref_backend_configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                                   plumb_message *message) {
    (void)plan;
    configuration next = {0};
    const plumb_status status = read_problem(&next, problem, message);
    if (status != PLUMB_OK) {
        release(&next);
        return status;
    }
    release(state);
    *(configuration *)state = next;
    return PLUMB_OK;
}

typedef struct {
    const ref_problem *problem;
    int output;
    ref_blocks blocks;
    atomic_bool failed;
} job;

static void store_line(const ref_view *output, const ref_lines *line, const ref_result *results,
                       int64_t step) {
    const bool quantized = ref_format_of(output->dtype)->quantized;
    ref_scale_walk walk = ref_scale_walk_of(output, line->index, line->axis);
    double stored[REF_LINE];
    for (int64_t i = 0; i < line->count; i++, ref_scale_walk_next(&walk)) {
        const double value = results[i * step].value;
        /* Ties go to even before the zero point is added. */
        const double zero = quantized ? output->zero_points[walk.number] : 0;
        stored[i] = ref_round(output->dtype, quantized ? nearbyint(value - zero) + zero : value);
    }
    ref_view_store(output, line->index, line->axis, line->count, stored, 1);
}

bool ref_backend_write_output(const ref_problem *problem, int number, ref_box block) {
    const ref_view *output = &problem->outputs[number];
    ref_result *results = calloc(ref_box_count(&block), sizeof *results);
    if (!results || !ref_evaluate(problem, &(ref_arithmetic){.output = number}, &block, results)) {
        free(results);
        return false;
    }
    for (ref_lines line = ref_lines_of(output, &block); line.count > 0; ref_lines_next(&line)) {
        store_line(output, &line, results + ref_box_position(&block, line.index),
                   ref_box_step(&block, line.axis));
    }
    free(results);
    return true;
}

bool ref_backend_write(const ref_problem *problem, ref_box block) {
    return ref_backend_write_output(problem, 0, block);
}

static void write_block(void *context, int64_t task, int32_t thread) {
    (void)thread;
    job *work = context;
    if (!ref_backend_write_output(work->problem, work->output, ref_block_at(&work->blocks, task))) {
        work->failed = true;
    }
}

static bool write_output(const configuration *config, int number, const plumb_executor *executor) {
    const ref_view *output = &config->problem.outputs[number];
    const ref_box part = number == 0 ? config->region : ref_view_box(output);
    /* Blocks that follow the thread count also test that a result never depends on its block. */
    const int64_t share = ref_box_count(&part) / config->threads + 1;
    job work = {&config->problem, number, ref_blocks_of(&part, ref_min(share, REF_BLOCK)), false};
    /* Two blocks of a packed output may share a byte. */
    for (int64_t block = 0; output->packed && block < work.blocks.count; block++) {
        write_block(&work, block, 0);
    }
    if (!output->packed) {
        executor->parallel_for(executor, work.blocks.count, write_block, &work);
    }
    return !work.failed;
}

plumb_status ref_backend_run(void *state, const plumb_arguments *arguments,
                             plumb_message *message) {
    configuration *config = state;
    ref_problem *problem = &config->problem;
    for (int i = 0; i < problem->input_count; i++) {
        problem->inputs[i].base = (char *)arguments->inputs[i];
    }
    problem->memo = ref_memo_create();
    bool written = true;
    for (int i = 0; written && i <= problem->later_output_count; i++) {
        problem->outputs[i].base = arguments->outputs[i];
        written = !problem->outputs[i].present || write_output(config, i, arguments->executor);
    }
    ref_memo_destroy(problem->memo);
    problem->memo = NULL;
    return written ? PLUMB_OK : answer(PLUMB_FAILED, message, "out of memory", "");
}

const ref_problem *ref_backend_problem(const void *state) {
    return &((const configuration *)state)->problem;
}

void ref_backend_destroy(void *state) {
    release(state);
    free(state);
}

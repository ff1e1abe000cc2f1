#include "ref/backend.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ref/oracle.h"

typedef struct {
    ref_problem problem;
    ref_box region;
    int threads;
    int copy_count;
    void *copies[2 * (REF_MAX_INPUTS + 1)]; /* Of scales and zero points. */
} configuration;

static plumb_status answer(plumb_status status, plumb_message *message, const char *text,
                           const char *name) {
    snprintf(message->text, sizeof message->text, "%s%s", text, name);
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
                       .quantized_axis = tensor->quantized_axis};
    memcpy(view->shape, tensor->shape, sizeof view->shape);
    memcpy(view->strides, tensor->strides, sizeof view->strides);
    if (tensor->scale_count == 0) {
        return true;
    }
    view->scales = keep(config, tensor->scales, tensor->scale_count * sizeof(float));
    view->zero_points = keep(config, tensor->zero_points, tensor->scale_count * sizeof(int32_t));
    return view->scales && view->zero_points;
}

static bool copy_attribute(const plumb_attribute *from, ref_attribute *to) {
    if (!to->spec || from->count > (int64_t)REF_MAX_LIST) {
        return false;
    }
    to->count = (int)from->count;
    if (from->kind == PLUMB_TEXT) {
        const char *const *words = to->spec->words;
        while (words && words[to->ints[0]] && strcmp(words[to->ints[0]], from->text) != 0) {
            to->ints[0]++;
        }
        to->count = 1;
        return words && words[to->ints[0]];
    }
    for (int i = 0; i < to->count; i++) {
        to->ints[i] = from->kind == PLUMB_INTS ? from->ints[i] : 0;
        to->floats[i] = from->kind == PLUMB_FLOATS ? from->floats[i] : 0;
    }
    return true;
}

static plumb_status read_problem(configuration *config, const plumb_problem *stated,
                                 plumb_message *message) {
    ref_problem *problem = &config->problem;
    problem->op = ref_operator_named(stated->op);
    if (!problem->op || stated->input_count > REF_MAX_INPUTS || stated->output_count != 1 ||
        stated->attribute_count > REF_MAX_ATTRIBUTES) {
        return answer(PLUMB_UNSUPPORTED, message, "no such form of ", stated->op);
    }
    problem->attribute_count = stated->attribute_count;
    for (int i = 0; i < stated->attribute_count; i++) {
        const plumb_attribute *attribute = stated->attributes[i];
        problem->attributes[i].spec = ref_attribute_named(problem->op, attribute->name);
        if (!copy_attribute(attribute, &problem->attributes[i])) {
            return answer(PLUMB_UNSUPPORTED, message,
                          "no such attribute or value: ", attribute->name);
        }
    }
    problem->input_count = stated->input_count;
    bool copied = copy_tensor(config, stated->outputs[0], &problem->output);
    for (int i = 0; i < stated->input_count; i++) {
        if (stated->inputs[i]) {
            copied = copied && copy_tensor(config, stated->inputs[i], &problem->inputs[i]);
        }
    }
    if (!copied) {
        return answer(PLUMB_FAILED, message, "out of memory", "");
    }
    ref_error error;
    if (!ref_check(problem, &error)) {
        return answer(PLUMB_INVALID, message, error.text, "");
    }
    const plumb_tensor *output = stated->outputs[0];
    if (output->rank != problem->output.rank ||
        memcmp(output->shape, problem->output.shape, output->rank * sizeof(int64_t)) != 0) {
        return answer(PLUMB_INVALID, message, "the output has the wrong shape", "");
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
    ref_blocks blocks;
    atomic_bool failed;
} job;

static double round_to_store(const ref_view *output, const ref_lines *line, int64_t i,
                             double value) {
    if (output->scale_count > 0) {
        /* Ties go to even before the zero point is added. */
        const int64_t along = output->scale_count > 1 && line->axis == output->quantized_axis;
        const double zero = output->zero_points[ref_view_channel(output, line->index) + i * along];
        value = nearbyint(value - zero) + zero;
    }
    return ref_round(output->dtype, value);
}

bool ref_backend_write(const ref_problem *problem, ref_box block) {
    const ref_view *output = &problem->output;
    ref_result *results = calloc(ref_box_count(&block), sizeof *results);
    if (!results || !ref_evaluate(problem, &(ref_arithmetic){0}, &block, results)) {
        free(results);
        return false;
    }
    double stored[REF_LINE];
    for (ref_lines line = ref_lines_of(output, &block); line.count > 0; ref_lines_next(&line)) {
        const ref_result *first = results + ref_box_position(&block, line.index);
        const int64_t step = ref_box_step(&block, line.axis);
        for (int64_t i = 0; i < line.count; i++) {
            stored[i] = round_to_store(output, &line, i, first[i * step].value);
        }
        ref_store(output->dtype, stored, 1, line.count, ref_view_address(output, line.index),
                  output->strides[line.axis]);
    }
    free(results);
    return true;
}

static void write_block(void *context, int64_t task, int32_t thread) {
    (void)thread;
    job *work = context;
    if (!ref_backend_write(work->problem, ref_block_at(&work->blocks, task))) {
        work->failed = true;
    }
}

plumb_status ref_backend_run(void *state, const plumb_arguments *arguments,
                             plumb_message *message) {
    configuration *config = state;
    ref_problem *problem = &config->problem;
    for (int i = 0; i < problem->input_count; i++) {
        problem->inputs[i].base = (char *)arguments->inputs[i];
    }
    problem->output.base = arguments->outputs[0];
    /* Blocks that follow the thread count also test that a result never depends on its block. */
    const int64_t share = ref_box_count(&config->region) / config->threads + 1;
    job work = {problem, ref_blocks_of(&config->region, ref_min(share, REF_BLOCK)), false};
    problem->memo = ref_memo_create();
    arguments->executor->parallel_for(arguments->executor, work.blocks.count, write_block, &work);
    ref_memo_destroy(problem->memo);
    problem->memo = NULL;
    return work.failed ? answer(PLUMB_FAILED, message, "out of memory", "") : PLUMB_OK;
}

const ref_problem *ref_backend_problem(const void *state) {
    return &((const configuration *)state)->problem;
}

void ref_backend_destroy(void *state) {
    release(state);
    free(state);
}

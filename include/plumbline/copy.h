/* Makes a plumb_request, and frees it. */
#ifndef PLUMBLINE_COPY_H
#define PLUMBLINE_COPY_H

#include "request.h"

static inline void *plumb_duplicate(const void *items, size_t bytes) {
    void *copy = items && bytes ? malloc(bytes) : NULL;
    return copy ? memcpy(copy, items, bytes) : NULL;
}

static inline bool plumb_copy_tensor(plumb_tensor *to, const plumb_tensor *from) {
    const size_t count = (size_t)from->scale_count;
    *to = *from;
    to->scales = (const float *)plumb_duplicate(from->scales, count * sizeof(float));
    to->zero_points = (const int32_t *)plumb_duplicate(from->zero_points, count * sizeof(int32_t));
    to->offsets = (const float *)plumb_duplicate(from->offsets, count * sizeof(float));
    return count == 0 || (to->scales && to->zero_points && (to->offsets || !from->offsets));
}

static inline void plumb_free_tensor(const plumb_tensor *tensor) {
    free((void *)tensor->scales);
    free((void *)tensor->zero_points);
    free((void *)tensor->offsets);
}

static inline bool plumb_copy_attribute(plumb_kept_attribute *to, const plumb_attribute *from) {
    snprintf(to->name, sizeof to->name, "%s", from->name);
    snprintf(to->text, sizeof to->text, "%s", from->kind == PLUMB_TEXT ? from->text : "");
    to->kind = from->kind;
    to->flags = from->flags;
    to->onnx_input = from->onnx_input;
    to->count = (int)from->count;
    for (int i = 0; i < from->count && i < PLUMB_MOST_VALUES; i++) {
        to->ints[i] = from->kind == PLUMB_INTS ? from->ints[i] : 0;
        to->floats[i] = from->kind == PLUMB_FLOATS ? from->floats[i] : 0;
    }
    return from->count <= PLUMB_MOST_VALUES;
}

static inline bool plumb_copy_attributes(plumb_attribute_list *to,
                                         const plumb_attribute *const *from, int count) {
    bool fits = count <= PLUMB_MOST_ATTRIBUTES;
    for (; fits && to->count < count; to->count++) {
        fits = plumb_copy_attribute(&to->items[to->count], from[to->count]);
    }
    return fits;
}

static inline bool plumb_copy_stage(plumb_request *job, const char *op,
                                    const plumb_attribute *const *attributes, int attribute_count,
                                    const plumb_resolved *resolved) {
    snprintf(job->op, sizeof job->op, "%.*s", (int)strcspn(op, "+"), op);
    job->is_valid = resolved != NULL;
    return plumb_copy_attributes(&job->stated, attributes, attribute_count) &&
           (!resolved ||
            plumb_copy_attributes(&job->resolved, resolved->attributes, resolved->attribute_count));
}

static inline bool plumb_copy_stages(plumb_request *job, const plumb_problem *problem) {
    bool fits = plumb_copy_stage(job, problem->op, problem->attributes, problem->attribute_count,
                                 problem->resolved);
    for (int i = 0; fits && i < problem->step_count; i++) {
        const plumb_step *step = problem->steps[i];
        fits = plumb_copy_stage(&job->steps[i], step->op, step->attributes, step->attribute_count,
                                step->resolved);
    }
    return fits;
}

static inline bool plumb_append_inputs(plumb_request *job, const plumb_tensor *const *inputs,
                                       int count) {
    bool copied = true;
    for (int i = 0; copied && i < count; i++) {
        const int position = job->input_count++;
        job->present[position] = inputs[i] != NULL;
        copied = !inputs[i] || plumb_copy_tensor(&job->in[position], inputs[i]);
    }
    return copied;
}

static inline bool plumb_copy_outputs(plumb_request *job, const plumb_problem *problem) {
    job->output_count = problem->output_count;
    bool copied = plumb_copy_tensor(&job->out, problem->outputs[0]);
    for (int i = 1; copied && i < problem->output_count; i++) {
        copied = !problem->outputs[i] ||
                 plumb_copy_tensor(&job->later_outputs[i - 1], problem->outputs[i]);
    }
    return copied;
}

static inline bool plumb_copy_tensors(plumb_request *job, const plumb_problem *problem) {
    const int own = problem->step_count ? problem->steps[0]->first_input : problem->input_count;
    bool copied =
        plumb_append_inputs(job, problem->inputs, own) && plumb_copy_outputs(job, problem);
    for (int i = 0; copied && i < problem->step_count; i++) {
        const plumb_step *step = problem->steps[i];
        plumb_request *copy = &job->steps[i];
        copy->input_offset = step->first_input - 1;
        copied = plumb_append_inputs(copy, problem->outputs, 1) &&
                 plumb_copy_outputs(copy, problem) &&
                 plumb_append_inputs(copy, problem->inputs + step->first_input, step->input_count);
    }
    return copied;
}

/* `job` arrives zeroed. Free it whatever the answer. A problem with a region is refused. */
static inline plumb_status plumb_copy_problem(plumb_request *job, const plumb_problem *problem,
                                              plumb_message *message) {
    if (problem->size < offsetof(plumb_problem, kernel) + sizeof(void *)) {
        return plumb_answer(message, PLUMB_FAILED,
                            "this backend needs a later release of Plumbline");
    }
    if (problem->region) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "the library computes whole outputs");
    }
    if (problem->step_count) {
        job->steps = (plumb_request *)calloc((size_t)problem->step_count, sizeof *job->steps);
        if (!job->steps) {
            return plumb_answer(message, PLUMB_FAILED, "out of memory");
        }
    }
    job->step_count = problem->step_count;
    job->threads = problem->threads;
    job->kernel = problem->kernel;
    if (problem->input_count > PLUMB_MOST_INPUTS || problem->output_count > PLUMB_MOST_OUTPUTS ||
        !plumb_copy_stages(job, problem)) {
        return plumb_answer(message, PLUMB_UNSUPPORTED, "too many tensors, attributes or values");
    }
    if (!plumb_copy_tensors(job, problem)) {
        return plumb_answer(message, PLUMB_FAILED, "out of memory");
    }
    return job->present[0] ? PLUMB_OK
                           : plumb_answer(message, PLUMB_INVALID, "there is no first input");
}

static inline void plumb_free_tensors(const plumb_request *job) {
    for (int i = 0; i < PLUMB_MOST_INPUTS; i++) {
        plumb_free_tensor(&job->in[i]);
    }
    for (int i = 0; i < PLUMB_COUNT_OF(job->later_outputs); i++) {
        plumb_free_tensor(&job->later_outputs[i]);
    }
    plumb_free_tensor(&job->out);
}

static inline void plumb_free_request(const plumb_request *job) {
    for (int i = 0; i < job->step_count; i++) {
        plumb_free_tensors(&job->steps[i]);
    }
    free(job->steps);
    plumb_free_tensors(job);
}

#endif

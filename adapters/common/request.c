#include "adapters/common/request.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

plumb_status answer(plumb_message *message, plumb_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    return status;
}

const attribute *find_attribute(const attribute_list *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].name, name) == 0) {
            return &list->items[i];
        }
    }
    return NULL;
}

const attribute *attribute_of(const request *job, const char *name) {
    return find_attribute(&job->resolved, name);
}

int64_t int_at(const request *job, const char *name, int position) {
    const attribute *found = attribute_of(job, name);
    return found ? found->ints[position] : 0;
}

int64_t int_of(const request *job, const char *name) {
    return int_at(job, name, 0);
}

float float_of(const request *job, const char *name) {
    const attribute *found = attribute_of(job, name);
    return found ? (float)found->floats[0] : 0;
}

float factor_of(const request *job, const char *name) {
    return attribute_of(job, name) ? float_of(job, name) : 1;
}

bool word_is(const request *job, const char *name, const char *word) {
    const attribute *found = attribute_of(job, name);
    return found && strcmp(found->text, word) == 0;
}

bool op_is(const request *job, const char *name) {
    return strcmp(job->op, name) == 0;
}

const void *find_row(const request *job, const void *rows, int count, size_t size) {
    for (const char *row = rows; count > 0; count--, row += size) {
        if (op_is(job, *(const char *const *)row)) {
            return row;
        }
    }
    return NULL;
}

static void *duplicate(const void *items, size_t bytes) {
    void *copy = bytes ? malloc(bytes) : NULL;
    return copy ? memcpy(copy, items, bytes) : NULL;
}

static bool copy_tensor(plumb_tensor *to, const plumb_tensor *from) {
    *to = *from;
    to->scales = duplicate(from->scales, from->scale_count * sizeof *from->scales);
    to->zero_points = duplicate(from->zero_points, from->scale_count * sizeof *from->zero_points);
    return from->scale_count == 0 || (to->scales && to->zero_points);
}

static void free_tensor(const plumb_tensor *tensor) {
    free((void *)tensor->scales);
    free((void *)tensor->zero_points);
}

static bool copy_attribute(attribute *to, const plumb_attribute *from) {
    snprintf(to->name, sizeof to->name, "%s", from->name);
    snprintf(to->text, sizeof to->text, "%s", from->kind == PLUMB_TEXT ? from->text : "");
    to->kind = from->kind;
    to->flags = from->flags;
    to->onnx_input = from->onnx_input;
    to->count = (int)from->count;
    for (int i = 0; i < from->count && i < MOST_VALUES; i++) {
        to->ints[i] = from->kind == PLUMB_INTS ? from->ints[i] : 0;
        to->floats[i] = from->kind == PLUMB_FLOATS ? from->floats[i] : 0;
    }
    return from->count <= MOST_VALUES;
}

static bool copy_attributes(attribute_list *to, const plumb_attribute *const *from, int count) {
    bool fits = count <= MOST_ATTRIBUTES;
    for (; fits && to->count < count; to->count++) {
        fits = copy_attribute(&to->items[to->count], from[to->count]);
    }
    return fits;
}

static bool copy_settings(request *job, const char *op, const plumb_attribute *const *attributes,
                          int attribute_count, const plumb_resolved *resolved) {
    snprintf(job->op, sizeof job->op, "%.*s", (int)strcspn(op, "+"), op);
    job->is_valid = resolved != NULL;
    return copy_attributes(&job->stated, attributes, attribute_count) &&
           (!resolved ||
            copy_attributes(&job->resolved, resolved->attributes, resolved->attribute_count));
}

static bool append_inputs(request *job, const plumb_tensor *const *inputs, int count) {
    bool copied = true;
    for (int i = 0; copied && i < count; i++) {
        const int position = job->input_count++;
        job->present[position] = inputs[i] != NULL;
        copied = !inputs[i] || copy_tensor(&job->in[position], inputs[i]);
    }
    return copied;
}

static bool copy_outputs(request *job, const plumb_problem *problem) {
    job->output_count = problem->output_count;
    bool copied = copy_tensor(&job->out, problem->outputs[0]);
    for (int i = 1; copied && i < problem->output_count; i++) {
        copied =
            !problem->outputs[i] || copy_tensor(&job->later_outputs[i - 1], problem->outputs[i]);
    }
    return copied;
}

static bool copy_tensors(request *job, const plumb_problem *problem) {
    const int own = problem->step_count ? problem->steps[0]->first_input : problem->input_count;
    bool copied = append_inputs(job, problem->inputs, own) && copy_outputs(job, problem);
    for (int i = 0; copied && i < problem->step_count; i++) {
        const plumb_step *step = problem->steps[i];
        request *copy = &job->steps[i];
        copy->input_offset = step->first_input - 1;
        copied = append_inputs(copy, problem->outputs, 1) && copy_outputs(copy, problem) &&
                 append_inputs(copy, problem->inputs + step->first_input, step->input_count);
    }
    return copied;
}

static bool copy_all_settings(request *job, const plumb_problem *problem) {
    bool fits = copy_settings(job, problem->op, problem->attributes, problem->attribute_count,
                              problem->resolved);
    for (int i = 0; fits && i < problem->step_count; i++) {
        const plumb_step *step = problem->steps[i];
        fits = copy_settings(&job->steps[i], step->op, step->attributes, step->attribute_count,
                             step->resolved);
    }
    return fits;
}

plumb_status copy_problem(request *job, const plumb_problem *problem, plumb_message *message) {
    if (problem->size < offsetof(plumb_problem, steps) + sizeof(void *)) {
        return answer(message, PLUMB_FAILED, "this adapter needs a later release of Plumbline");
    }
    if (problem->region) {
        return answer(message, PLUMB_UNSUPPORTED, "the library computes whole outputs");
    }
    job->steps = problem->step_count ? calloc(problem->step_count, sizeof *job->steps) : NULL;
    if (problem->step_count && !job->steps) {
        return answer(message, PLUMB_FAILED, "out of memory");
    }
    job->step_count = problem->step_count;
    job->threads = problem->threads;
    if (problem->input_count > MOST_INPUTS || problem->output_count > MOST_OUTPUTS ||
        !copy_all_settings(job, problem)) {
        return answer(message, PLUMB_UNSUPPORTED, "too many tensors, attributes or values");
    }
    if (!copy_tensors(job, problem)) {
        return answer(message, PLUMB_FAILED, "out of memory");
    }
    return job->present[0] ? PLUMB_OK : answer(message, PLUMB_INVALID, "there is no first input");
}

const plumb_tensor *output_at(const request *job, int position) {
    const plumb_tensor *output = position == 0 ? &job->out : &job->later_outputs[position - 1];
    return output->size > 0 ? output : NULL;
}

static void free_tensors(const request *job) {
    for (int i = 0; i < MOST_INPUTS; i++) {
        free_tensor(&job->in[i]);
    }
    for (int i = 0; i < COUNT_OF(job->later_outputs); i++) {
        free_tensor(&job->later_outputs[i]);
    }
    free_tensor(&job->out);
}

void free_request(const request *job) {
    for (int i = 0; i < job->step_count; i++) {
        free_tensors(&job->steps[i]);
    }
    free(job->steps);
    free_tensors(job);
}

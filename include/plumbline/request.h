/* A copy of the problem that outlives configure, and how to read and answer it. */
#ifndef PLUMBLINE_REQUEST_H
#define PLUMBLINE_REQUEST_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../plumbline.h"

#define PLUMB_MOST_INPUTS 16
#define PLUMB_MOST_OUTPUTS 8
#define PLUMB_MOST_ATTRIBUTES 16
#define PLUMB_MOST_VALUES 16
#define PLUMB_COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    char name[40], text[128];
    plumb_attribute_kind kind;
    uint32_t flags;
    int onnx_input;
    int count;
    int64_t ints[PLUMB_MOST_VALUES];
    double floats[PLUMB_MOST_VALUES];
} plumb_kept_attribute;

typedef struct {
    int count;
    plumb_kept_attribute items[PLUMB_MOST_ATTRIBUTES];
} plumb_attribute_list;

typedef struct plumb_request {
    char op[40]; /* Without the names of its steps. */
    int threads, input_count;
    bool present[PLUMB_MOST_INPUTS];
    plumb_tensor in[PLUMB_MOST_INPUTS], out;
    plumb_attribute_list stated;   /* For a library that knows ONNX's defaults and rules itself. */
    bool is_valid;                 /* As the harness says. */
    plumb_attribute_list resolved; /* Empty unless it is valid. See plumb_resolved. */

    int output_count;
    plumb_tensor later_outputs[PLUMB_MOST_OUTPUTS - 1]; /* An omitted one has a size of 0. */

    /* Each step is a request too. Its first input and its output are the whole problem's output,
     * and its input i is the whole problem's input `input_offset + i`. */
    int step_count;
    struct plumb_request *steps;
    int input_offset;

    const plumb_kernel *kernel; /* The one to use, if the backend lists kernels. */
} plumb_request;

/* Sets the message, and returns the status. */
__attribute__((format(printf, 3, 4))) static inline plumb_status
/* NOLINTNEXTLINE(cert-dcl50-cpp): C has no other way. */
plumb_answer(plumb_message *message, plumb_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    return status;
}

/* An input by its place in the whole problem, where those of steps follow. NULL if omitted. */
static inline const plumb_tensor *plumb_input_at(const plumb_request *job, int position) {
    const plumb_request *stage = job;
    for (int i = 0; i < job->step_count; i++) {
        stage = position > job->steps[i].input_offset ? &job->steps[i] : stage;
    }
    position -= stage->input_offset;
    return position < stage->input_count && stage->present[position] ? &stage->in[position] : NULL;
}

/* NULL if it is omitted. */
static inline const plumb_tensor *plumb_output_at(const plumb_request *job, int position) {
    const plumb_tensor *output = position == 0 ? &job->out : &job->later_outputs[position - 1];
    return output->size > 0 ? output : NULL;
}

/* NULL if it is not in the list. */
static inline const plumb_kept_attribute *plumb_find_attribute(const plumb_attribute_list *list,
                                                               const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->items[i].name, name) == 0) {
            return &list->items[i];
        }
    }
    return NULL;
}

/* These read the resolved attributes. One that the operator lacks is NULL, 0, or no word. */
static inline const plumb_kept_attribute *plumb_attribute_of(const plumb_request *job,
                                                             const char *name) {
    return plumb_find_attribute(&job->resolved, name);
}

static inline int64_t plumb_int_at(const plumb_request *job, const char *name, int position) {
    const plumb_kept_attribute *found = plumb_attribute_of(job, name);
    return found ? found->ints[position] : 0;
}

static inline int64_t plumb_int_of(const plumb_request *job, const char *name) {
    return plumb_int_at(job, name, 0);
}

static inline float plumb_float_of(const plumb_request *job, const char *name) {
    const plumb_kept_attribute *found = plumb_attribute_of(job, name);
    return found ? (float)found->floats[0] : 0;
}

static inline bool plumb_word_is(const plumb_request *job, const char *name, const char *word) {
    const plumb_kept_attribute *found = plumb_attribute_of(job, name);
    return found && strcmp(found->text, word) == 0;
}

/* The same as plumb_float_of, but 1 if the operator lacks it, as MatMul does Gemm's alpha. */
static inline float plumb_factor_of(const plumb_request *job, const char *name) {
    return plumb_attribute_of(job, name) ? plumb_float_of(job, name) : 1;
}

static inline bool plumb_op_is(const plumb_request *job, const char *name) {
    return strcmp(job->op, name) == 0;
}

/* The row for the request's operator, in a table whose rows start with a name; or NULL. */
#define PLUMB_ROW_OF(job, table) plumb_find_row(job, table, PLUMB_COUNT_OF(table), sizeof(table)[0])

static inline const void *plumb_find_row(const plumb_request *job, const void *rows, int count,
                                         size_t size) {
    for (const char *row = (const char *)rows; count > 0; count--, row += size) {
        const char *name = NULL;
        memcpy(&name, row, sizeof name);
        if (plumb_op_is(job, name)) {
            return row;
        }
    }
    return NULL;
}

#endif

/* A copy of the problem that outlives configure, and how to read and answer it. */
#ifndef ADAPTERS_COMMON_REQUEST_H
#define ADAPTERS_COMMON_REQUEST_H

#include <stdbool.h>
#include <stddef.h>

#include "plumbline.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MOST_INPUTS 16
#define MOST_OUTPUTS 8
#define MOST_ATTRIBUTES 16
#define MOST_VALUES 16
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    char name[40], text[128];
    plumb_attribute_kind kind;
    uint32_t flags;
    int onnx_input;
    int count;
    int64_t ints[MOST_VALUES];
    double floats[MOST_VALUES];
} attribute;

typedef struct {
    int count;
    attribute items[MOST_ATTRIBUTES];
} attribute_list;

typedef struct request {
    char op[40]; /* Without the names of its steps. */
    int threads, input_count;
    bool present[MOST_INPUTS];
    plumb_tensor in[MOST_INPUTS], out;
    attribute_list stated;   /* For a library that knows ONNX's defaults and rules itself. */
    bool is_valid;           /* As the harness says. */
    attribute_list resolved; /* Empty unless it is valid. See plumb_resolved. */

    int output_count;
    plumb_tensor later_outputs[MOST_OUTPUTS - 1]; /* An omitted one has a size of 0. */

    /* Each step is a request too. Its first input and its output are the whole problem's output,
     * and its input i is the whole problem's input `input_offset + i`. */
    int step_count;
    struct request *steps;
    int input_offset;
} request;

/* `job` arrives zeroed. Free it whatever the answer. */
plumb_status copy_problem(request *job, const plumb_problem *problem, plumb_message *message);
void free_request(const request *job);

/* NULL if it is omitted. */
const plumb_tensor *output_at(const request *job, int position);

/* Sets the message, and returns the status. */
__attribute__((format(printf, 3, 4))) plumb_status
answer(plumb_message *message, plumb_status status, const char *format, ...);

/* NULL if it is not in the list. */
const attribute *find_attribute(const attribute_list *list, const char *name);

/* These read the resolved attributes. One that the operator lacks is NULL, 0, or no word. */
const attribute *attribute_of(const request *job, const char *name);
int64_t int_at(const request *job, const char *name, int position);
int64_t int_of(const request *job, const char *name);
float float_of(const request *job, const char *name);
bool word_is(const request *job, const char *name, const char *word);
/* The same as float_of, but 1 if the operator lacks it, as MatMul does Gemm's alpha. */
float factor_of(const request *job, const char *name);

bool op_is(const request *job, const char *name);

/* The row for the request's operator, in a table whose rows start with a name; or NULL. */
const void *find_row(const request *job, const void *rows, int count, size_t size);
#define ROW_OF(job, table) find_row(job, table, COUNT_OF(table), sizeof(table)[0])

#ifdef __cplusplus
}
#endif

#endif

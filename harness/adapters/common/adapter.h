/* What the adapters share: the backend's life cycle around a library, and a copy of the problem
 * that outlives configure. Nothing under harness/adapters/ uses more than the public header. */
#ifndef HARNESS_ADAPTERS_COMMON_ADAPTER_H
#define HARNESS_ADAPTERS_COMMON_ADAPTER_H

#include <stdbool.h>
#include <stddef.h>

#include "plumbline.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MOST_INPUTS 16
#define MOST_ATTRIBUTES 16
#define MOST_VALUES 16
#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    char name[40], text[40];
    plumb_attribute_kind kind;
    int count;
    int64_t ints[MOST_VALUES];
    double floats[MOST_VALUES];
} attribute;

typedef struct {
    char op[40];
    int threads, input_count, attribute_count;
    bool present[MOST_INPUTS];
    plumb_tensor in[MOST_INPUTS], out;
    attribute attributes[MOST_ATTRIBUTES];
} request;

/* Each adapter defines these three. `prepared` arrives NULL, and is released whatever the answer.
 * The request lives as long as it does. */
plumb_status library_prepare(const request *job, plumb_plan *plan, void **prepared,
                             plumb_message *message);
plumb_status library_run(void *prepared, const plumb_arguments *arguments, plumb_message *message);
void library_release(void *prepared);

/* For plumb_backend_entry to return. */
const plumb_backend *adapter_backend(const char *name, const char *description,
                                     const plumb_declaration *declarations,
                                     plumb_status (*probe)(plumb_message *message));

/* Sets the message, and returns the status. */
__attribute__((format(printf, 3, 4))) plumb_status
answer(plumb_message *message, plumb_status status, const char *format, ...);

/* NULL if it is not stated. */
const attribute *attribute_of(const request *job, const char *name);
int64_t int_at(const request *job, const char *name, int position, int64_t fallback);
int64_t int_of(const request *job, const char *name, int64_t fallback);
float float_of(const request *job, const char *name, float fallback);
bool word_is(const request *job, const char *name, const char *word, const char *fallback);
bool op_is(const request *job, const char *name);

/* The row for the request's operator, in a table whose rows start with a name; or NULL. */
const void *find_row(const request *job, const void *rows, int count, size_t size);
#define ROW_OF(job, table) find_row(job, table, COUNT_OF(table), sizeof(table)[0])

#ifdef __cplusplus
}
#endif

#endif

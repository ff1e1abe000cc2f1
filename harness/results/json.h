/* The one place where JSON is read, and the one where it is written. */
#ifndef HARNESS_RESULTS_JSON_H
#define HARNESS_RESULTS_JSON_H

#include "harness/results/fields.h"

typedef struct {
    int digits;  /* Of a real number. */
    bool sorted; /* By key. */
} json_style;

/* A list or a mapping, without spaces. To be freed. */
char *json_text(any_value value, json_style style);

/* A struct and a newline. Returns the number of bytes, or -1 if the stream has failed. */
int64_t write_json_line(FILE *out, const field_type *type, const void *object, int digits);

/* The struct that a JSON object stands for, or NULL if the text is no such object. */
void *read_json(memory_pool *pool, const field_type *type, const char *text, size_t length);

#endif

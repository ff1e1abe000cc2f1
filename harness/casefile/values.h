/* Reads numbers, lists and words from nodes, with the named extents of one combination. */
#ifndef HARNESS_CASEFILE_VALUES_H
#define HARNESS_CASEFILE_VALUES_H

#include "harness/casefile/case.h"

/* One value for each key of a case. */
typedef struct {
    const case_spec *spec;
    diagnostics *log;
    const node *values[MAX_ENTRIES];
    uint64_t used_extents; /* A bit for each entry. */
    int depth, lookups;    /* Of extents that are defined by others. */
} scope;

/* NULL if it is unstated or null. */
const node *scope_setting(const scope *in, key_kind key);

/* Each reports what is wrong and returns false. */

/* An integer, true or false, or a formula of integers and extents with + - * ^. */
bool read_integer(scope *in, const node *value, int64_t *number);
bool read_bounded(scope *in, const node *value, int64_t least, int64_t most, int64_t *number);
/* A number, .nan or .inf, or what read_integer takes. */
bool read_real(scope *in, const node *value, double *number);
bool read_integers(scope *in, const node *list, int most, int64_t *numbers, int *count);
/* A number, or lists of them nested to any depth. Appends to a growing array. */
bool read_reals(scope *in, const node *value, double **numbers, int64_t *count);
bool read_shape(scope *in, const node *list, int64_t *shape, int *rank);
bool read_word(scope *in, const node *value, const char *what, const char *const *words, int *word);

bool read_dtype(scope *in, const node *value, plumb_dtype *dtype);
bool read_layout(scope *in, const node *value, plumb_layout *layout);
bool read_memory(scope *in, const node *value, memory_spec *memory);
bool read_fill(scope *in, const node *value, fill_spec *fill);

/* Whether all of `text` is a number as YAML writes one. */
bool parse_real(const char *text, double *number);

#endif

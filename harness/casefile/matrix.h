/* Expands a case lazily: one problem at a time, and for it one variant at a time. */
#ifndef HARNESS_CASEFILE_MATRIX_H
#define HARNESS_CASEFILE_MATRIX_H

#include "harness/casefile/label.h"
#include "harness/casefile/values.h"

typedef struct {
    /* The current variant. */
    char *id;
    problem_spec problem;
    variant_spec variant;

    int64_t dropped; /* Forbidden variants that `invalid: skip` has dropped. */
    bool broken;     /* The walk met an error in the file. */

    scope in;
    int64_t indices[MAX_ENTRIES];
    label labels[MAX_ENTRIES];
    label *kept_labels; /* Of the first values of each entry, once they have been needed. */
    value_buffer buffers[MAX_ENTRIES];
    int64_t problem_number, next_run, end_run;
    bool has_problem;
} matrix_cursor;

matrix_cursor *matrix_open(const case_spec *spec, diagnostics *log);
void matrix_close(matrix_cursor *cursor);

/* Goes to just before the first variant of a problem, from 0 to problem_count - 1. */
void matrix_seek(matrix_cursor *cursor, int64_t problem);

/* Goes to the problem's next variant, if it has one. */
bool matrix_next(matrix_cursor *cursor);

/* Whether a row for the axes of the case's cover is neither excluded nor dropped as invalid.
 * Under `invalid: skip` it reads the problem. */
bool matrix_allows(matrix_cursor *cursor, const int32_t *row);

#endif

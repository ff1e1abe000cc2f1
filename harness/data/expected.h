/* A subject's expected values: worked out block by block on demand, and kept if they fit. */
#ifndef HARNESS_DATA_EXPECTED_H
#define HARNESS_DATA_EXPECTED_H

#include "harness/data/subject.h"

/* Parts of subject_open() and subject_close(). */
void subject_open_expected(subject *it);
void subject_close_expected(subject *it);

/* From now on, expects what a backend of this arithmetic may give. */
void subject_assume(subject *it, const ref_arithmetic *arithmetic);

/* The expected values of any block, in row-major order. */
void subject_evaluate(const subject *it, const ref_box *block, ref_result *results);

/* The expected values of a block, in row-major order. They are the subject's own, or go to
 * `scratch`, which has room for REF_BLOCK. Threads may ask for different blocks at once. */
const ref_result *subject_expected(subject *it, int64_t block, ref_result *scratch);

#endif

/* A subject's expected values: worked out block by block on demand, and kept if they fit. */
#ifndef HARNESS_DATA_EXPECTED_H
#define HARNESS_DATA_EXPECTED_H

#include "harness/data/test_data.h"

/* Parts of test_data_open() and test_data_close(). */
void test_data_open_expected(test_data *data);
void test_data_close_expected(test_data *data);

/* From now on, expects what a backend of this arithmetic may give. */
void test_data_assume(test_data *data, const ref_arithmetic *arithmetic);

/* The expected values of any block, in row-major order. */
void test_data_evaluate(const test_data *data, const ref_box *block, ref_result *results);

/* The expected values of a block, in row-major order. They are the subject's own, or go to
 * `scratch`, which has room for REF_BLOCK. Threads may ask for different blocks at once. */
const ref_result *test_data_expected(test_data *data, int64_t block, ref_result *scratch);

#endif

/* A problem made ready to run, which all of its variants and backends share. Placing tensors
 * needs only its `inputs`, and comparing them only what is `expected`. Those point into it, so it
 * must not be moved. */
#ifndef HARNESS_DATA_TEST_DATA_H
#define HARNESS_DATA_TEST_DATA_H

#include "harness/data/expected.h"
#include "harness/data/inputs.h"

typedef struct {
    const problem_spec *spec;
    uint64_t key;       /* A hash of the seeds and of what the problem is, but not of its name. */
    ref_problem oracle; /* With its scales. */
    double work;        /* Roughly the elements that one run reads. */
    bool scaled;        /* The output's scale is final. */
    bool random;        /* Rounding errors are independent, so the aggregate bound applies. */
    test_inputs inputs;
    expected_cache expected;
} test_data;

void test_data_open(test_data *data, const problem_spec *spec, uint64_t seed);
/* Enough for configure, and quick: no input is made, so the output's scale is a first guess. */
void test_data_open_scales(test_data *data, const problem_spec *spec, uint64_t seed);
void test_data_close(test_data *data);

/* Changes the inputs, and what is expected, to those of a round, from 0. */
void test_data_use_round(test_data *data, int round);

/* Whether the first input can be changed to values that the declared quantization of it leaves as
 * they are, or if `nudged` nearly so. The second does that, or under an arithmetic without one,
 * changes it back. */
bool test_data_has_grid(const test_data *data, const ref_arithmetic *declared);
void test_data_use_grid(test_data *data, const ref_arithmetic *declared, bool nudged);

/* Chooses the output's scale from a sample of its values. The inputs must exist. */
void test_data_fit_scale(test_data *data);

#endif

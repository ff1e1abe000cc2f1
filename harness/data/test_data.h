/* A problem made ready to run: its data, its scales and its expected values, which all of its
 * variants and backends share. What is too large to keep is made again where it is needed. */
#ifndef HARNESS_DATA_TEST_DATA_H
#define HARNESS_DATA_TEST_DATA_H

#include "harness/data/rounds.h"
#include "harness/problem/problem.h"

#define MOST_SHELVED 7

/* What was worked out for the backends of another arithmetic. */
typedef struct {
    ref_arithmetic arithmetic;
    ref_result **known;
} shelf;

typedef struct {
    const problem_spec *spec;
    uint64_t key; /* A hash of the seeds and of what the problem is, but not of its name. */
    ref_problem oracle;
    ref_arithmetic arithmetic;
    source sources[REF_MAX_INPUTS];
    round_plan rounds;
    int round;         /* Whose data the subject now has. */
    double work;       /* Roughly the elements that one run reads. */
    bool holds_inputs; /* If not, the oracle reads the placed tensors. */
    bool scaled;       /* The output's scale is final. */
    bool random;       /* Rounding errors are independent, so the aggregate bound applies. */
    bool weighed,
        weak;        /* Whether it is known that, and whether, one constant passes as the output. */
    uint64_t placed; /* Tells which placement of the inputs the store holds intact; or 0. */
    ref_blocks blocks;  /* Of the output. */
    ref_result **known; /* Each block's expected values once computed, or NULL if too large. */
    int shelved;
    shelf shelves[MOST_SHELVED];
} test_data;

void test_data_open(test_data *data, const problem_spec *spec, uint64_t seed);
void test_data_close(test_data *data);

/* Changes the data to that of a round, from 0. The scales stay. */
void test_data_use_round(test_data *data, int round);

/* Writes a line of an input's elements side by side. */
void test_data_write_line(const test_data *data, int slot, const ref_lines *line, void *to);

/* Points the oracle at the placed inputs, unless the subject holds its own. */
void test_data_point_at(test_data *data, const ref_view *placed);

/* Chooses the output's scale from a sample of its values. The inputs must exist. */
void test_data_fit_scale(test_data *data);

#endif

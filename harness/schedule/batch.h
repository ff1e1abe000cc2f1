/* The unit of work of a job or a shard, and the walk over its variants. */
#ifndef HARNESS_SCHEDULE_BATCH_H
#define HARNESS_SCHEDULE_BATCH_H

#include "harness/casefile/matrix.h"
#include "harness/casefile/suite.h"

/* Selected variants that follow each other, counted from the start of `problem`. Only in a case
 * with thousands of problems does a batch hold more than one. */
typedef struct {
    int case_number;
    int64_t problem;
    int64_t first, count;
    int64_t cost; /* The mean of its variants, in rough element reads. */
} batch;

int64_t problems_a_batch(const case_spec *spec);

/* A walk over the variants of batches. Zero it, and set `wanted` and the log's stream. */
typedef struct {
    const selection *wanted;
    diagnostics log;
    matrix_cursor *cursor;
    int64_t problem, end_problem, to_pass, to_take;
} batch_walk;

void batch_start(batch_walk *walk, const suite *cases, const batch *part);

/* These move to the batch's next variant. The second stays within the problem, whose variants
 * share a run of the oracle. */
bool batch_next(batch_walk *walk);
bool batch_next_of_problem(batch_walk *walk);

void batch_end(batch_walk *walk);

#endif

/* The variants that a command is about, counted beforehand and dealt out to shards. */
#ifndef HARNESS_RUN_WORKLOAD_H
#define HARNESS_RUN_WORKLOAD_H

#include "harness/case/matrix.h"
#include "harness/case/suite.h"

#define MAX_SHARDS 4096

typedef struct {
    int index, count; /* The index is from 1. */
} shard_choice;

/* Selected variants that follow each other, counted from the start of `problem`. Only in a case
 * with thousands of problems does a batch hold more than one. */
typedef struct {
    int case_number;
    int64_t problem;
    int64_t first, count;
    int64_t cost; /* The mean of its variants, in rough element reads. */
} batch;

typedef struct {
    batch *batches; /* Of this shard, in the order of the files. */
    int64_t batch_count;
    int64_t variants;     /* In this shard, and */
    int64_t selected;     /* in all of them. */
    uint64_t fingerprint; /* Of all that is selected. Shards fit together only if it is equal. */
} workload;

/* The same on every machine, and for any backends. Free the batches. */
workload workload_plan(const suite *cases, const selection *wanted, shard_choice shard);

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

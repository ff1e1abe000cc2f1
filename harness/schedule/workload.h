/* The variants that a command is about, counted beforehand and dealt out to shards. */
#ifndef HARNESS_SCHEDULE_WORKLOAD_H
#define HARNESS_SCHEDULE_WORKLOAD_H

#include "harness/schedule/batch.h"

typedef struct {
    int index, count; /* The index is from 1. */
} shard_choice;

typedef struct {
    batch *batches; /* Of this shard, in the order of the files. */
    int64_t batch_count;
    int64_t variants; /* In this shard, and */
    int64_t selected; /* in all of them. */
    /* Of all that is selected: its text, and the values that its tensors are given. Shards fit
     * together only if both are equal. */
    uint64_t fingerprint, data_hash;
} workload;

/* The same on every machine, and for any backends. Free the batches. */
workload workload_plan(const suite *cases, const selection *wanted, shard_choice shard);

#endif

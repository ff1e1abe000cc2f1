/* Whether result folders make up one whole. */
#ifndef HARNESS_RESULTS_MERGE_H
#define HARNESS_RESULTS_MERGE_H

#include "harness/results/head.h"

typedef struct {
    char *path; /* For messages. */
    run_head *head;
} merge_input;

/* One head for several runs that have each backend in each of its shards once. Theirs must outlive
 * it. NULL after it has printed what does not fit. */
run_head *merge_heads(const merge_input *inputs, int count);

#endif

/* One variant as plain values that can be edited, and written back as a case. */
#ifndef HARNESS_SHRINK_DRAFT_H
#define HARNESS_SHRINK_DRAFT_H

#include <stdio.h>

#include "harness/case/settings.h"

typedef struct {
    problem_spec problem;
    variant_spec variant;
    uint64_t run_seed; /* What --seed must be. */
} draft;

/* Without its known answer, which no smaller problem has. Free each draft. */
draft draft_of(const problem_spec *problem, const variant_spec *variant, uint64_t run_seed);
draft draft_copy(const draft *from);
void draft_free(draft *it);

/* Works out the output's shape anew. Returns whether the operator still allows the problem, or,
 * if it forbade it, still forbids it for the same cause. */
bool draft_settle(draft *it);

/* Cuts stated data and scales down to extents that are smaller than they were `before`. */
void draft_crop(draft *it, const draft *before, bool keep_end);

bool draft_has_tables(const draft *it);

/* The keys of a case that has this one variant. */
void draft_write(FILE *out, const draft *it);

/* Whether two messages are the same but for their numbers. */
bool same_but_for_numbers(const char *a, const char *b);

#endif

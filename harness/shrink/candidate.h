/* One variant as plain values that can be edited. */
#ifndef HARNESS_SHRINK_CANDIDATE_H
#define HARNESS_SHRINK_CANDIDATE_H

#include "harness/problem/problem.h"

typedef struct {
    problem_spec problem;
    variant_spec variant;
    uint64_t run_seed; /* What --seed must be. */
} shrink_candidate;

/* Without its known answer, which no smaller problem has. Free each candidate. */
shrink_candidate candidate_of(const problem_spec *problem, const variant_spec *variant,
                              uint64_t run_seed);
shrink_candidate candidate_copy(const shrink_candidate *from);
void candidate_free(shrink_candidate *candidate);

/* Works out the output's shape anew. Returns whether the operator still allows the problem, or,
 * if it forbade it, still forbids it for the same cause. */
bool candidate_settle(shrink_candidate *candidate);

/* Cuts stated data and scales down to extents that are smaller than they were `before`. */
void candidate_crop(shrink_candidate *candidate, const shrink_candidate *before, bool keep_end);

bool candidate_has_tables(const shrink_candidate *candidate);

/* Equal for candidates that would be written alike. */
uint64_t candidate_hash(const shrink_candidate *candidate);

/* Whether two messages are the same but for their numbers. */
bool same_but_for_numbers(const char *a, const char *b);

#endif

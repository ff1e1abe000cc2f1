/* Tells variants apart without writing them out. */
#ifndef HARNESS_PROBLEM_IDENTITY_H
#define HARNESS_PROBLEM_IDENTITY_H

#include "harness/problem/problem.h"

/* Of all that is stated, and of nothing that is inferred or unused. It may change with any build,
 * so it is not for storing. */
uint64_t variant_hash(const problem_spec *problem, const variant_spec *variant);

#endif

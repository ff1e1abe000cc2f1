#ifndef REF_TEST_SUITES_H
#define REF_TEST_SUITES_H

#include <check.h>

#include "ref/oracle.h"

TCase *number_tests(void);
TCase *view_tests(void);
TCase *bound_tests(void);
TCase *property_tests(void);

/* Seeded, so that a failure repeats. Both ends are included. */
int64_t draw(uint64_t *state, int64_t low, int64_t high);

/* A dense f32 tensor of small integers, with axis 1 stored last if `channels_last`. Its values
 * depend on the seed and the logical index alone. Free its base. */
ref_view make_tensor(int rank, const int64_t *shape, bool channels_last, uint64_t seed);

#endif

/* How finely a fill cuts its range, and how large its values can be. */
#ifndef HARNESS_DATA_LEVELS_H
#define HARNESS_DATA_LEVELS_H

#include "harness/data/source.h"

/* The largest magnitude, at least 1, whose product over all factors stays within `limit`. */
int64_t levels_within(const ref_problem *oracle, double limit);

/* How many magnitudes the exact fill of an input can use while every sum stays exact and every
 * term shows. */
int64_t exact_levels(const ref_problem *oracle, int slot);

/* Such a type has so few values that every fill uses them all. */
static inline bool has_few_values(plumb_dtype dtype) {
    return ref_is_among(dtype, REF_PACKED);
}

/* Whether it is a product whose operands and result are not all of one usual type. */
bool has_unusual_mix(const ref_problem *oracle);

step_set steps_of_range(const ref_range *range, double step, bool nonzero);

/* The coarsest power of two that cuts the range into about `levels` magnitudes, and leaves more
 * than one value in it. */
double binary_step(const ref_range *range, int64_t levels, int64_t most_levels);

#endif

/* Whether one stored element is right. */
#ifndef HARNESS_JUDGE_ACCEPT_H
#define HARNESS_JUDGE_ACCEPT_H

#include "ref/bound.h"
#include "ref/number.h"

/* The rule: a stored value must be the rounding of some number within the bound. */
bool is_acceptable(plumb_dtype dtype, const ref_result *expected, double actual, bool signed_zero);

/* The two that follow are shortcuts. They pass nearly all right elements, and no wrong one. */

static inline bool have_one_sign(double a, double b) {
    return !signbit(a) == !signbit(b);
}

/* No error was allowed and none was made, so there is nothing to count either. */
static inline bool is_exactly_right(const ref_result *expected, double actual) {
    return expected->bound == 0 && expected->variance == 0 && actual == expected->value &&
           have_one_sign(actual, expected->value);
}

/* `half_step` is ref_half_step() of the actual value. */
static inline bool is_plainly_right(plumb_dtype dtype, const ref_result *expected, double actual,
                                    double half_step) {
    const double error = fabs(actual - expected->value);
    if (!ref_format_of(dtype)->floating) {
        return error < expected->bound + half_step;
    }
    /* Each floating type is a subset of float, so the nearest float is its nearest value too. */
    const bool rounded = actual == (float)expected->value && isfinite(actual);
    /* A zero may have a sign to check. Just below a power of two, floats are twice as close. */
    return have_one_sign(actual, expected->value)
               ? rounded || error < expected->bound + half_step / 2
               : actual != 0 && error < expected->bound + half_step / 2;
}

#endif

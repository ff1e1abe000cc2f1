#include "harness/judge/accept.h"

bool is_acceptable(plumb_dtype dtype, const ref_result *expected, double actual, bool signed_zero) {
    const double value = expected->value;
    if (isfinite(value) && isinf(expected->bound)) {
        return true;
    }
    if (!isfinite(value)) {
        return isnan(value) ? isnan(actual) : actual == value;
    }
    if (signed_zero && value == 0 && expected->bound == 0 && ref_format_of(dtype)->floating) {
        return actual == 0 && have_one_sign(actual, value);
    }
    return actual >= ref_round(dtype, value - expected->bound) &&
           actual <= ref_round(dtype, value + expected->bound);
}

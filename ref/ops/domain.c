#include "ref/ops/domain.h"

void ref_range_scale(ref_range *range, double factor) {
    range->low *= factor;
    range->high *= factor;
    range->least *= factor;
    if (range->whole) {
        range->low = floor(range->low);
        range->high = ceil(range->high);
    }
}

void ref_range_shrink(ref_range *range, double limit) {
    if (ref_range_magnitude(range) > limit) {
        ref_range_scale(range, limit / ref_range_magnitude(range));
    }
}

void ref_range_confine(ref_range *range, double low, double high) {
    const bool overlaps = range->low < high && range->high > low;
    range->low = overlaps ? fmax(range->low, low) : low;
    range->high = overlaps ? fmin(range->high, high) : high;
    if (range->least >= ref_range_magnitude(range)) {
        range->least = 0;
    }
}

void ref_range_cover(ref_range *range, double value) {
    range->low = fmin(range->low, value);
    range->high = fmax(range->high, value);
}

void ref_range_make_positive(ref_range *range, double fraction) {
    const double largest = ref_range_magnitude(range);
    range->low = fmax(fmax(range->low, -range->high), largest * fraction);
    range->high = largest;
}

void ref_range_for_exponentials(ref_range *range) {
    if (range->high - range->low > 2 * REF_EXP_REACH) {
        ref_range_shrink(range, REF_EXP_REACH);
    } else if (range->high <= 0) {
        /* Only this far down does a maximum that starts from 0 change the result. */
        range->low -= REF_EXP_REACH;
        range->high -= REF_EXP_REACH;
    }
}

void ref_range_for_products(ref_range *range, int64_t factors) {
    const double slack = fmin(1, 1 / sqrt((double)factors));
    range->high = range->whole ? 1 + (factors <= 30) : 1 + slack;
    range->least = range->whole ? 1 : 1 / range->high;
    range->low = -range->high;
}

ref_range ref_range_of_index(int64_t extent, plumb_dtype dtype) {
    const double reach = fmin((double)ref_max(extent, 1), ref_format_of(dtype)->highest);
    return (ref_range){.low = -reach, .high = reach - 1, .whole = true};
}

double ref_largest_output(const ref_problem *problem) {
    const ref_format *format = ref_format_of(problem->output.dtype);
    return (ref_is_scaled(&problem->output) ? ref_format_of(REF_DEFAULT_DTYPE) : format)->highest;
}

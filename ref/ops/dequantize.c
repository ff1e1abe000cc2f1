#include "ref/ops/dequantize.h"

#include <float.h>

#include "ref/ops/propagate.h"

ref_conversion ref_conversion_to(const ref_view *from, plumb_dtype dtype) {
    const double error =
        ref_has_full_precision(dtype) || !ref_is_among(dtype, REF_ALL_FLOATS | REF_ALL_CODES)
            ? 0
            : ref_conversion_error(from);
    return (ref_conversion){from, error, ref_has_block_scaling(from) ? error * FLT_MIN : 0};
}

/* The product is rounded before the offset is added, unless the two are fused. */
static void add_offset_errors(const ref_view *from, ref_scale_walk walk, int64_t count,
                              ref_result *results, int64_t step) {
    for (ref_result *y = results; count > 0; count--, y += step, ref_scale_walk_next(&walk)) {
        const double product = y->value - from->offsets[walk.number];
        const double rounding = fabs(ref_round(REF_DEFAULT_DTYPE, product) - product);
        const bool inexact = rounding > 0 || ref_round(REF_DEFAULT_DTYPE, y->value) != y->value;
        y->bound += inexact ? rounding + REF_UNIT * fabs(y->value) : 0;
    }
}

void ref_convert_line(const ref_context *ctx, const ref_conversion *how, const int64_t *index,
                      int axis, int64_t count, ref_result *results, int64_t step) {
    const ref_view *from = how->from;
    /* Under a negative scale, the sign of a zero depends on the order of the steps. */
    const double least =
        fmax(how->underflow, ref_has_block_scaling(from) && !from->scaled_float ? DBL_MIN : 0);
    double values[REF_LINE];
    ref_read_line(ctx, from, index, axis, count, values, 1);
    for (int64_t i = 0; i < count; i++) {
        const double bound = how->error * fabs(values[i]);
        ref_put(&results[i * step],
                ref_within(values[i], fabs(values[i]) < FLT_MIN ? bound + least : bound));
    }
    if (from->offsets) {
        add_offset_errors(from, ref_scale_walk_of(from, index, axis), count, results, step);
    }
}

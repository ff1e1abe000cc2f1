/* QuantizeLinear, DequantizeLinear and Cast keep each real value. The view dequantizes the input
 * and the evaluation rounds to the output's type, so little is left to do here. */
#include "ref/ops/block.h"
#include "ref/ops/dequantize.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"

static bool is_whole(plumb_dtype dtype) {
    return !ref_is_among(dtype, REF_ALL_FLOATS | REF_ALL_CODES);
}

static bool is_boolean(plumb_dtype dtype) {
    return is_whole(dtype) && !ref_format_of(dtype)->wraps;
}

static bool infer(ref_problem *problem, ref_error *error) {
    if (ref_is_scaled(&problem->inputs[0]) && is_whole(problem->output.dtype)) {
        return ref_refuse(error, "dtype", "Cast from a quantized type to %s is not implemented",
                          ref_format_of(problem->output.dtype)->name);
    }
    return ref_infer_same_shape(problem, error);
}

/* An integer wraps, and a float that does not fit gives anything. */
static ref_result as_whole(const ref_problem *problem, double value) {
    const ref_format *to = ref_format_of(problem->output.dtype);
    if (!to->wraps) {
        return ref_exact(value != 0);
    }
    const bool fits = value >= to->lowest && value <= to->highest;
    return fits || is_whole(problem->inputs[0].dtype) ? ref_exact(value) : ref_undefined(problem);
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    const ref_conversion how = ref_conversion_to(x, problem->output.dtype);
    ref_lines line = ref_lines_of(x, block);
    const int64_t step = ref_box_step(block, line.axis);
    for (; line.count > 0; ref_lines_next(&line)) {
        ref_convert_line(ctx, &how, line.index, line.axis, line.count,
                         results + ref_box_position(block, line.index), step);
    }
    for (int64_t i = ref_box_count(block) - 1; is_whole(problem->output.dtype) && i >= 0; i--) {
        results[i] = as_whole(problem, results[i].value);
    }
    return true;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    const plumb_dtype to = problem->output.dtype;
    if (is_boolean(to)) {
        range->has_zeros = true;
    } else if (ref_is_among(to, REF_SMALL_FLOATS)) {
        /* Some should pass the end of its range. */
        ref_range_shrink(range, problem->output.scaled_float ? ref_range_magnitude(range)
                                                             : 2 * ref_format_of(to)->highest);
    } else if (!is_whole(to) || !is_whole(problem->inputs[input].dtype)) {
        ref_range_shrink(range, floor(ref_largest_output(problem) / 2));
        if (is_whole(to) && !ref_is_signed(to)) {
            ref_range_make_positive(range, 0);
        }
    }
}

static void fit_quantizing(const ref_problem *problem, int input, ref_range *range) {
    if (ref_is_among(problem->output.dtype, REF_SMALL_FLOATS)) {
        fit(problem, input, range);
    }
}

static bool can_overflow(const ref_problem *problem) {
    return ref_is_among(problem->output.dtype, REF_SMALL_FLOATS) &&
           !ref_format_of(problem->output.dtype)->lacks_nan;
}

static const ref_attribute_spec saturate = {
    "saturate", REF_FLAG, "An 8-bit float stops at its largest number, and not at NaN or infinity",
    REF_DEFAULT(1), .applies = can_overflow};
static const ref_attribute_spec *const saturating[] = {&saturate, NULL};

const ref_operator ref_quantize_linear = {
    .name = "QuantizeLinear",
    .about = "Real values to the nearest codes of the output",
    .dtypes = REF_FLOATING,
    .flags = REF_CONVERTS,
    .inputs = {{"x", "Any shape", REF_LIKE_FIRST, 0}},
    .output = REF_CODE,
    .attributes = saturating,
    .infer = infer,
    .compute = compute,
    .fit = fit_quantizing,
};

const ref_operator ref_dequantize_linear = {
    .name = "DequantizeLinear",
    .about = "Codes to the real values that they stand for",
    .dtypes = REF_SCALABLE,
    .inputs = {{"x", "Any shape", REF_CODE, REF_PER_CHANNEL | REF_PER_BLOCK}},
    .output = REF_REAL,
    .infer = infer,
    .compute = compute,
    .fit = fit,
};

const ref_operator ref_cast = {
    .name = "Cast",
    .about = "The same values in the output's type, truncated for integers",
    .dtypes = REF_ALL_TYPES,
    .flags = REF_SIGNED_ZERO | REF_CONVERTS,
    .inputs = {{"input", "Any shape", REF_LIKE_FIRST, REF_PER_CHANNEL | REF_PER_BLOCK}},
    .output = REF_ANY_TYPE,
    .attributes = saturating,
    .infer = infer,
    .compute = compute,
    .fit = fit,
};

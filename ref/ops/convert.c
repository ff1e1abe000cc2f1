/* QuantizeLinear, DequantizeLinear and Cast keep each real value. The view dequantizes the input
 * and the evaluation rounds to the output's type, so little is left to do here. */
#include "ref/ops/block.h"
#include "ref/ops/domain.h"
#include "ref/ops/propagate.h"

static bool infer(ref_problem *problem, ref_error *error) {
    if (ref_format_of(problem->inputs[0].dtype)->quantized &&
        ref_format_of(problem->output.dtype)->wraps) {
        return ref_refuse(error, "dtype", "Cast from a quantized type to %s is not implemented",
                          ref_format_of(problem->output.dtype)->name);
    }
    return ref_infer_same_shape(problem, error);
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    const ref_format *to = ref_format_of(problem->output.dtype);
    /* On the way to any other type, an element may be rounded to f32 first. */
    const double error =
        ref_has_full_precision(problem->output.dtype) ? 0 : ref_conversion_error(x);
    if (!ref_block_copy(ctx, x, block, results)) {
        return false;
    }
    for (int64_t i = ref_box_count(block) - 1; i >= 0; i--) {
        const double value = results[i].value;
        const bool out_of_range = to->wraps && !(value >= to->lowest && value <= to->highest);
        results[i] = out_of_range ? ref_undefined(problem) : ref_element(value, error);
    }
    return true;
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    (void)input;
    ref_range_shrink(range, floor(ref_largest_output(problem) / 2));
}

const ref_operator ref_quantize_linear = {
    .name = "QuantizeLinear",
    .about = "Real values to the nearest codes of the output",
    .dtypes = REF_FLOATING,
    .inputs = {{"x", "Any shape", REF_LIKE_FIRST, 0}},
    .output = REF_CODE,
    .infer = infer,
    .compute = compute,
};

const ref_operator ref_dequantize_linear = {
    .name = "DequantizeLinear",
    .about = "Codes to the real values that they stand for",
    .dtypes = REF_QUANTIZED,
    .inputs = {{"x", "Any shape", REF_CODE, REF_PER_CHANNEL}},
    .output = REF_REAL,
    .infer = infer,
    .compute = compute,
    .fit = fit,
};

const ref_operator ref_cast = {
    .name = "Cast",
    .about = "The same values in the output's type, truncated for s32",
    .dtypes = REF_NUMERIC,
    .flags = REF_SIGNED_ZERO,
    .inputs = {{"input", "Any shape", REF_LIKE_FIRST, REF_PER_CHANNEL}},
    .output = REF_ANY_TYPE,
    .infer = infer,
    .compute = compute,
    .fit = fit,
};

/* DynamicQuantizeLinear: u8 codes, with the scale and zero point that just cover the input and 0.
 */
#include <float.h>

#include "ref/ops/block.h"
#include "ref/ops/propagate.h"

enum { CODES, SCALE, ZERO_POINT };

/* The range, its division, a reciprocal, and the product with an element. */
#define ROUNDINGS 5
#define OTHER_ZERO_POINT REF_OTHER_NEIGHBOUR
#define OTHER_CODE (REF_OTHER_NEIGHBOUR << 1)

typedef struct {
    double low, high;
} extremes;

static bool infer(ref_problem *problem, ref_error *error) {
    problem->outputs[SCALE].rank = problem->outputs[ZERO_POINT].rank = 0;
    problem->reads = ref_max(ref_view_count(&problem->inputs[0]), 1);
    problem->shares_reads = true;
    problem->group_axes = (1U << problem->inputs[0].rank) - 1;
    return ref_infer_same_shape(problem, error);
}

static extremes extremes_of(const ref_problem *problem) {
    const ref_view *x = &problem->inputs[0];
    const ref_box whole = ref_view_box(x);
    extremes found = {0, 0};
    double values[REF_LINE];
    if (ref_memo_recall(problem->memo, &whole, &found, sizeof found)) {
        return found;
    }
    for (ref_lines line = ref_lines_of(x, &whole); line.count > 0; ref_lines_next(&line)) {
        ref_view_read_line(x, line.index, line.axis, line.count, values, 1);
        for (int64_t i = 0; i < line.count; i++) {
            found =
                (extremes){ref_smaller(found.low, values[i]), ref_larger(found.high, values[i])};
        }
    }
    ref_memo_keep(problem->memo, &whole, &found, sizeof found);
    return found;
}

/* Under a scale that is not exact, a quotient near a tie may fall on either side. */
static double in_steps(const ref_context *ctx, double value, double scale, unsigned other_side) {
    const double steps = value / scale;
    const double slack = ref_is_power_of_two(scale) ? 0 : ROUNDINGS * ctx->steps.unit * fabs(steps);
    const double lower = nearbyint(steps - slack);
    const double upper = nearbyint(steps + slack);
    const double nearest = nearbyint(steps);
    return lower != upper && ref_chooses(ctx, other_side) ? (nearest == lower ? upper : lower)
                                                          : nearest;
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const extremes ends = extremes_of(problem);
    const double scale = (ends.high - ends.low) / UINT8_MAX;
    const bool has_scale = scale >= FLT_MIN && ends.high - ends.low <= FLT_MAX;
    /* Zeros are code 0 under any scale. ONNX's formula gives them 0, and its reference 1 / 255. */
    const double without_scale = scale == 0 ? 0 : NAN;
    if (ctx->declared.output == SCALE) {
        *results = has_scale ? ref_with_roundings(ctx, ref_exact(scale), 3) : ref_unjudged();
        return true;
    }
    const double zero_point =
        has_scale ? in_steps(ctx, -ends.low, scale, OTHER_ZERO_POINT) : without_scale;
    if (ctx->declared.output == ZERO_POINT) {
        *results = ref_exact(zero_point);
        return true;
    }
    const bool ok = ref_block_copy(ctx, &problem->inputs[0], block, results);
    for (int64_t i = ref_box_count(block) - 1; ok && i >= 0; i--) {
        const double code = has_scale
                                ? zero_point + in_steps(ctx, results[i].value, scale, OTHER_CODE)
                                : without_scale;
        results[i] = ref_exact(ref_smaller(ref_larger(code, 0), UINT8_MAX));
    }
    return ok;
}

/* A range around 0 would put the zero point on a tie. */
static void fit(const ref_problem *problem, int input, ref_range *range) {
    (void)problem, (void)input;
    range->low *= range->low == -range->high ? 0.75 : 1;
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    (void)draw;
    problem->later_output_count = ZERO_POINT;
    problem->outputs[SCALE].present = problem->outputs[ZERO_POINT].present = true;
}

const ref_operator ref_dynamic_quantize_linear = {
    .name = "DynamicQuantizeLinear",
    .about = "The input as u8 codes, under the scale and zero point that its range needs",
    .dtypes = REF_TYPE(REF_DEFAULT_DTYPE),
    .inputs = {{"x", "Any shape", REF_LIKE_FIRST, 0}},
    .output = REF_BYTE,
    .later_outputs = {{"y_scale", "A scalar", REF_STATISTIC, 0},
                      {"y_zero_point", "A scalar", REF_BYTE, 0}},
    .infer = infer,
    .conform = conform,
    .compute = compute,
    .fit = fit,
};

#include "ref/ops/product.h"

#include <float.h>
#include <stddef.h>

const ref_attribute_spec ref_clamp_spec = {"clamp",
                                           REF_FLOATS,
                                           "Fused limits [low, high] on the result",
                                           REF_IF_ABSENT("none"),
                                           .values = REF_LIMITS,
                                           .is_extension = true};

/* Two for each scaled operand: its scale's product with another, and with a sum or an element. */
#define SCALING_ROUNDINGS 2

ref_product_types ref_product_types_of(const ref_context *ctx, const ref_problem *problem) {
    const ref_view *a = &problem->inputs[0];
    const ref_view *b = &problem->inputs[1];
    ref_product_types types = {.dtype = problem->output.dtype};
    /* The bound of a requantization has those of plain codes. */
    if (ref_format_of(types.dtype)->quantized && ref_multiplies_plain_codes(problem)) {
        return types;
    }
    const bool scaled_a = ref_is_scaled(a) || ctx->declared.input_quantization;
    types.roundings = SCALING_ROUNDINGS * (int64_t)(scaled_a + ref_is_scaled(b));
    types.may_shift = ref_is_scaled(a) || ref_is_scaled(b);
    if (scaled_a && ref_is_scaled(b)) {
        const double codes = ref_is_scaled(a) ? ref_format_of(a->dtype)->highest : INT16_MAX;
        types.underflow = 4 * codes * ref_format_of(b->dtype)->highest * REF_UNIT * FLT_MIN;
    }
    return types;
}

ref_limits ref_clamp_limits(const ref_problem *problem) {
    const ref_attribute *clamp = ref_attribute_of(problem, "clamp");
    return clamp ? (ref_limits){clamp->floats[0], clamp->floats[1]}
                 : (ref_limits){-INFINITY, INFINITY};
}

void ref_fit_product(const ref_problem *problem, int input, ref_range *range) {
    if (input == 0 || range->whole) {
        return;
    }
    /* Outputs should reach the clamp's furthest finite limit now and then. */
    const ref_limits clamp = ref_clamp_limits(problem);
    const double reach = fmax(isfinite(clamp.low) ? fabs(clamp.low) : 0,
                              isfinite(clamp.high) ? fabs(clamp.high) : 0);
    const double size = reach > 0 ? reach / 4 : 0.25;
    const double factor = input == 1 ? size / (2 * sqrt((double)problem->terms)) : size / 2;
    range->low *= factor;
    range->high *= factor;
}

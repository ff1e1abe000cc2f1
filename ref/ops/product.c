#include "ref/ops/product.h"

#include <stddef.h>

const ref_attribute_spec ref_clamp_spec = {"clamp",
                                           REF_FLOATS,
                                           "Fused limits [low, high] on the result",
                                           REF_IF_ABSENT("none"),
                                           .values = REF_LIMITS,
                                           .is_extension = true};

bool ref_check_product(const ref_problem *problem, int channel_axis, ref_error *error) {
    const int axis = problem->inputs[1].quantized_axis;
    return axis < 0 || axis == channel_axis ||
           ref_refuse(error, "inputs",
                      "the scales of %s lie along axis %d, not its output channels",
                      problem->op->inputs[1].name, axis);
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

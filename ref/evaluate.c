/* From an operator's real values to the values that the output's type stores. */
#include "ref/oracle.h"

/* An 8-bit output hides rounding errors from the aggregate check, so each element is held to so
 * many standard deviations instead, where that is tighter than the worst case. */
#define DEVIATIONS 10

/* Forming the multiplier from three scales, converting the sum, and their product. */
#define REQUANTIZE_ROUNDINGS 4

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    return ref_box_count(block) == 0 || problem->op->compute(ctx, problem, block, results);
}

bool ref_evaluate_real(const ref_problem *problem, const ref_arithmetic *declared,
                       const ref_box *block, ref_result *results) {
    ref_choices none = {0};
    const ref_context ctx = ref_context_of(declared, &none);
    return compute(&ctx, problem, block, results);
}

int64_t ref_audit(const ref_problem *problem, const ref_arithmetic *declared,
                  const ref_view *actual, const ref_box *block) {
    ref_choices none = {0};
    const ref_context ctx = ref_context_of(declared, &none);
    return problem->op->audit(&ctx, problem, actual, block);
}

static bool has_binary_scales(const ref_view *view) {
    for (int64_t channel = 0; view->present && channel < view->scale_count; channel++) {
        if (!ref_is_power_of_two(view->scales[channel])) {
            return false;
        }
    }
    return true;
}

static bool requantizes_exactly(const ref_problem *problem) {
    bool exact = has_binary_scales(&problem->output);
    for (int input = 0; input < problem->input_count; input++) {
        exact = exact && has_binary_scales(&problem->inputs[input]);
    }
    return exact;
}

/* Fixed point rounds the product with a multiplier from 1/2 to 1, then shifts it right by n bits.
 * The first rounding is worth 2^-n / 2 codes, which is at most one step of the integer product. */
static double first_rounding(const ref_problem *problem, const ref_arithmetic *declared) {
    const ref_view *weights = &problem->inputs[1];
    if (declared->requantization != REF_ROUNDS_TWICE || problem->factors != 2 ||
        problem->inputs[0].scale_count == 0 || !weights->present) {
        return 0;
    }
    double largest = 0;
    for (int64_t channel = 0; channel < weights->scale_count; channel++) {
        largest = fmax(largest, weights->scales[channel]);
    }
    return problem->inputs[0].scales[0] * largest;
}

/* ONNX computes in f32 before it quantizes, and an infinity becomes the last code. */
static double real_in_f32(const ref_context *ctx, const ref_result *real) {
    const bool may_overflow =
        isfinite(real->value + real->bound) &&
        fabs(real->value) + real->bound > ref_format_of(REF_DEFAULT_DTYPE)->highest;
    return may_overflow && ref_chooses(ctx, REF_OVERFLOWS_UP) ? copysign(INFINITY, real->value)
                                                              : real->value;
}

static void quantize(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                     ref_result *results) {
    const ref_view *output = &problem->output;
    const ref_format *format = ref_format_of(output->dtype);
    const bool exact = requantizes_exactly(problem) && !ctx->declared.requantization;
    const double product_step = first_rounding(problem, &ctx->declared);
    const int axis = output->scale_count > 1 ? output->quantized_axis : -1;
    const int64_t count = ref_box_count(block);
    const int64_t run = ref_box_step(block, axis);
    for (int64_t first = 0; first < count; first += run) {
        const int64_t channel =
            axis < 0 ? 0 : block->start[axis] + first / run % block->shape[axis];
        const double per_code = 1 / (double)output->scales[channel];
        for (ref_result *result = results + first; result < results + first + run; result++) {
            double steps = real_in_f32(ctx, result) * per_code;
            double bound = result->bound;
            if (result->variance > 0) {
                bound = ref_smaller(bound, DEVIATIONS * sqrt(result->variance));
            }
            if (exact && bound == 0) {
                /* Ties go to even before the zero point is added. */
                steps = nearbyint(steps);
            } else {
                /* A kernel may hold the zero points in its floats, hence the 256. */
                bound = bound * per_code + REQUANTIZE_ROUNDINGS * REF_UNIT * (fabs(steps) + 256);
                bound += ref_smaller(product_step * per_code, 0.25);
            }
            const ref_result code = {steps + output->zero_points[channel], bound, 0};
            *result = isnan(steps) ? ref_unjudged()
                                   : ref_clamp(ctx, code, format->lowest, format->highest);
        }
    }
}

/* Integer arithmetic is exact, truncates and wraps. An infinity stands for the type's limit. */
static ref_result as_integer(plumb_dtype dtype, ref_result real) {
    const double value = real.value;
    if (isnan(value) || (isfinite(value) && isinf(real.bound))) {
        return ref_unjudged();
    }
    if (isinf(value) || !ref_format_of(dtype)->wraps) {
        return ref_exact(ref_round(dtype, value));
    }
    return ref_exact(ref_wrap(dtype, value));
}

static void apply_declarations(const ref_context *ctx, const ref_problem *problem, int64_t count,
                               ref_result *results) {
    const ref_arithmetic *declared = &ctx->declared;
    const bool inputs_were_flushed = ctx->choices->met & ctx->choices->taken & REF_FLUSHES_INPUTS;
    const double least = declared->flushes_denormals ? ref_least_normal(problem->output.dtype) : 0;
    for (ref_result *result = results; result < results + count; result++) {
        if (isnan(result->value) && declared->nan == REF_NAN_UNSPECIFIED) {
            *result = ref_unjudged();
        } else if (result->value == 0 && inputs_were_flushed) {
            /* A comparison takes a denormal for zero, and a selection passes it on unchanged. */
            *result = (ref_result){0, fmax(result->bound, nextafter(least, 0)), 0};
        } else if (fabs(result->value) - result->bound < least && least > 0) {
            *result = (ref_result){result->value, fmax(result->bound, fabs(result->value)), 0};
        }
    }
}

bool ref_evaluate_choosing(const ref_problem *problem, const ref_arithmetic *declared,
                           const ref_box *block, ref_choices *choices, ref_result *results) {
    const ref_format *format = ref_format_of(problem->output.dtype);
    const ref_context ctx = ref_context_of(declared, choices);
    if (!compute(&ctx, problem, block, results)) {
        return false;
    }
    if (format->quantized) {
        quantize(&ctx, problem, block, results);
    } else if (!format->floating) {
        for (int64_t i = ref_box_count(block) - 1; i >= 0; i--) {
            results[i] = as_integer(problem->output.dtype, results[i]);
        }
    } else if (declared->flushes_denormals || declared->nan) {
        apply_declarations(&ctx, problem, ref_box_count(block), results);
    }
    return true;
}

bool ref_evaluate(const ref_problem *problem, const ref_arithmetic *declared, const ref_box *block,
                  ref_result *results) {
    return ref_evaluate_choosing(problem, declared, block, &(ref_choices){0}, results);
}

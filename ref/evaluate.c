/* From an operator's real values to the values that the output's type stores. */
#include <limits.h>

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

bool ref_admits(const ref_problem *problem, const ref_arithmetic *declared, const int64_t *index,
                double value) {
    ref_choices none = {0};
    const ref_context ctx = ref_context_of(declared, &none);
    return problem->op->admits && problem->op->admits(&ctx, problem, index, value);
}

static bool requantizes_exactly(const ref_problem *problem, const ref_view *output) {
    bool exact = ref_has_binary_scales(output) && !output->offsets;
    for (int input = 0; input < problem->input_count; input++) {
        exact = exact &&
                (!problem->inputs[input].present || ref_has_binary_scales(&problem->inputs[input]));
    }
    return exact;
}

static double largest_scale(const ref_view *view) {
    double largest = 0;
    for (int64_t i = 0; i < view->scale_count; i++) {
        largest = fmax(largest, fabsf(view->scales[i]));
    }
    return largest;
}

/* Fixed point rounds the product with a multiplier from 1/2 to 1, then shifts it right by n bits.
 * The first rounding is worth 2^-n / 2 codes, which is at most one step of the integer product. */
static double first_rounding(const ref_problem *problem, const ref_arithmetic *declared) {
    const ref_view *weights = &problem->inputs[1];
    if (declared->requantization != REF_ROUNDS_TWICE || problem->factors != 2 ||
        problem->inputs[0].scale_count == 0 || !weights->present) {
        return 0;
    }
    return largest_scale(&problem->inputs[0]) * largest_scale(weights);
}

/* ONNX computes in f32 before it quantizes, and an infinity becomes the last code. */
static double real_in_f32(const ref_context *ctx, const ref_result *real) {
    const bool may_overflow =
        isfinite(real->value + real->bound) &&
        fabs(real->value) + real->bound > ref_format_of(REF_DEFAULT_DTYPE)->highest;
    return may_overflow && ref_chooses(ctx, REF_OVERFLOWS_UP) ? copysign(INFINITY, real->value)
                                                              : real->value;
}

/* How the real values of one output become stored ones. */
typedef struct {
    const ref_view *output;
    bool exact;
    double product_step;
} requantization;

static ref_result in_stored_units(const ref_context *ctx, const requantization *how, int64_t number,
                                  const ref_result *real) {
    const ref_view *output = how->output;
    const ref_format *format = ref_format_of(output->dtype);
    const double per_code = 1 / (double)output->scales[number];
    const double offset = output->offsets ? output->offsets[number] : 0;
    double steps = real_in_f32(ctx, real);
    double bound = real->bound;
    steps = (output->offsets ? steps - offset : steps) * per_code;
    if (real->variance > 0) {
        bound = ref_smaller(bound, DEVIATIONS * sqrt(real->variance));
    }
    if (how->exact && bound == 0) {
        /* Ties go to even before the zero point is added. */
        return ref_exact(format->floating ? steps : nearbyint(steps) + output->zero_points[number]);
    }
    /* A kernel may hold the zero points in its floats. */
    const double held = format->floating ? 0
                                         : ref_two_to((int)ref_max(format->bits, CHAR_BIT)) +
                                               2 * fabs(offset * per_code);
    bound = bound * per_code + REQUANTIZE_ROUNDINGS * REF_UNIT * (fabs(steps) + held);
    bound += ref_smaller(how->product_step * per_code, 0.25);
    return (ref_result){format->floating ? steps : steps + output->zero_points[number], bound, 0};
}

static void quantize(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                     ref_result *results) {
    const ref_view *output = ref_output_of(ctx, problem);
    const ref_format *format = ref_format_of(output->dtype);
    const requantization how = {
        output, requantizes_exactly(problem, output) && !ctx->declared.requantization,
        first_rounding(problem, &ctx->declared)};
    const int64_t count = ref_box_count(block);
    /* One scale makes the whole block one row. */
    const int last = block->rank - 1;
    const int64_t width = output->scale_count > 1 ? block->shape[last] : count;
    ref_box rows = *block;
    if (output->scale_count > 1) {
        rows.shape[last] = 1;
    }
    int64_t index[PLUMB_MAX_RANK];
    ref_box_first(&rows, index);
    for (ref_result *result = results; result < results + count; ref_box_next(&rows, index)) {
        ref_scale_walk walk = ref_scale_walk_of(output, index, (int)ref_max(last, 0));
        for (int64_t i = 0; i < width; i++, result++, ref_scale_walk_next(&walk)) {
            const ref_result stored = in_stored_units(ctx, &how, walk.number, result);
            *result = format->floating ? stored
                      : isnan(stored.value)
                          ? ref_unjudged()
                          : ref_clamp(ctx, stored, format->lowest, format->highest);
        }
    }
}

/* A conversion says whether it does. ONNX rounds no other result so, and either will do. */
static bool saturates(const ref_context *ctx, const ref_problem *problem) {
    return ref_format_of(ref_output_of(ctx, problem)->dtype)->lacks_nan ||
           (!ref_attribute_named(problem->op, "saturate") ? !ref_chooses(ctx, REF_PASSES_LIMIT)
                                                          : ref_int(problem, "saturate"));
}

/* What a small float makes of values at the end of its range, and of NaN. */
static ref_result within_range(const ref_context *ctx, const ref_problem *problem,
                               ref_result real) {
    const plumb_dtype dtype = ref_output_of(ctx, problem)->dtype;
    const ref_format *format = ref_format_of(dtype);
    if (isnan(real.value) || (isfinite(real.value) && isinf(real.bound))) {
        return isnan(real.value) && !format->lacks_nan ? real : ref_unjudged();
    }
    const double bound = isfinite(real.value) ? real.bound : 0;
    if (isfinite(ref_round(dtype, fabs(real.value) + bound))) {
        return real;
    }
    if (!saturates(ctx, problem)) {
        if (!format->lacks_infinity) {
            return real;
        }
        if (ref_round(dtype, fabs(real.value) - bound) == INFINITY ||
            ref_chooses(ctx, REF_OVERFLOWS_UP)) {
            return ref_exact(NAN);
        }
    }
    return ref_clamp(ctx, real, format->lowest, format->highest);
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
    const double wrapped = ref_wrap(dtype, value);
    return isnan(wrapped) ? ref_unjudged() : ref_exact(wrapped);
}

static void apply_declarations(const ref_context *ctx, const ref_problem *problem, int64_t count,
                               ref_result *results) {
    const ref_arithmetic *declared = &ctx->declared;
    const bool inputs_were_flushed = ctx->choices->met & ctx->choices->taken & REF_FLUSHES_INPUTS;
    const double least =
        declared->flushes_denormals ? ref_least_normal(ref_output_of(ctx, problem)->dtype) : 0;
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
    const ref_context ctx = ref_context_of(declared, choices);
    const ref_view *output = ref_output_of(&ctx, problem);
    const ref_format *format = ref_format_of(output->dtype);
    const int64_t count = ref_box_count(block);
    if (!compute(&ctx, problem, block, results)) {
        return false;
    }
    if (ref_is_scaled(output) && count > 0) {
        quantize(&ctx, problem, block, results);
    }
    if (format->floating && (ctx.declared.flushes_denormals || declared->nan)) {
        apply_declarations(&ctx, problem, count, results);
    }
    for (int64_t i = 0; ref_is_among(output->dtype, REF_SMALL_FLOATS) && i < count; i++) {
        results[i] = within_range(&ctx, problem, results[i]);
    }
    for (int64_t i = 0; !format->floating && !format->quantized && i < count; i++) {
        results[i] = as_integer(output->dtype, results[i]);
    }
    return true;
}

bool ref_evaluate(const ref_problem *problem, const ref_arithmetic *declared, const ref_box *block,
                  ref_result *results) {
    return ref_evaluate_choosing(problem, declared, block, &(ref_choices){0}, results);
}

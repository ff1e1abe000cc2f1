#include "ref/ops/propagate.h"

#include "ref/ops/allowance.h"

/* The relative error of an elementary function's own routine. */
static double routine_error(const ref_context *ctx, int32_t declared_ulps, int32_t allowance) {
    const double ulp = 2 * ctx->steps.unit;
    return declared_ulps ? fmin(declared_ulps * ulp, fmax(REF_MOST_ROUTINE_ERROR, allowance * ulp))
                         : allowance * ulp;
}

/* What that error is a share of: the value, or under `accuracy: absolute` at least 1. */
static double accuracy_scale(const ref_context *ctx, double value) {
    return ctx->declared.absolute_accuracy ? fmax(fabs(value), 1) : fabs(value);
}

ref_result ref_with_roundings(const ref_context *ctx, ref_result a, double roundings) {
    return ref_within(a.value, ref_rounded(ctx, a, roundings).bound);
}

ref_result ref_stored_as(const ref_context *ctx, ref_result a, plumb_dtype dtype) {
    const ref_precision type = ref_precision_of_type(ctx, dtype);
    return ref_within(a.value, a.bound + type.unit * (fabs(a.value) + a.bound) + type.underflow);
}

ref_result ref_plus(const ref_context *ctx, ref_result a, ref_result b) {
    return ref_with_roundings(ctx, ref_unrounded_sum(a, b), 1);
}

ref_result ref_minus(const ref_context *ctx, ref_result a, ref_result b) {
    return ref_with_roundings(ctx, ref_unrounded_difference(a, b), 1);
}

ref_result ref_times(const ref_context *ctx, ref_result a, ref_result b) {
    return ref_with_roundings(ctx, ref_unrounded_product(a, b), 1);
}

ref_result ref_over(const ref_context *ctx, ref_result a, ref_result b) {
    const double quotient = a.value / b.value;
    const double least_divisor = fabs(b.value) - b.bound;
    const double bound =
        least_divisor > 0 ? (a.bound + fabs(quotient) * b.bound) / least_divisor : INFINITY;
    return ref_with_roundings(ctx, ref_within(quotient, bound), 2);
}

ref_result ref_constant(const ref_context *ctx, double value) {
    return ref_element(value, ctx->steps.unit);
}

ref_result ref_sqrt(const ref_context *ctx, ref_result x) {
    const ref_result root = ref_root(ctx, x, 2);
    return ref_within(root.value, root.bound);
}

static double exp_relative_error(const ref_context *ctx, ref_result x) {
    const double shift = x.bound + REF_ARGUMENT_ROUNDINGS * ctx->steps.unit * fabs(x.value);
    /* The first is no less than the second, and faster. */
    const double growth = shift <= 1 ? shift + shift * shift : expm1(shift);
    return growth + routine_error(ctx, ctx->declared.exp_ulps, REF_EXP_ULPS);
}

/* An exponential ends in a small correction to a power of two, which may be flushed. */
static double flushed_correction(const ref_context *ctx) {
    return ctx->declared.flushes_denormals ? 2 * ctx->steps.least_normal : 0;
}

/* The error of `power`, the exponential of x. */
static double exp_error(const ref_context *ctx, double power, ref_result x) {
    return power < REF_EXP_CUTOFF ? REF_EXP_CUTOFF
                                  : power * exp_relative_error(ctx, x) + flushed_correction(ctx);
}

ref_result ref_exp(const ref_context *ctx, ref_result x) {
    const double power = exp(x.value);
    return ref_within(power, exp_error(ctx, power, x));
}

ref_result ref_log(const ref_context *ctx, ref_result x) {
    const double logarithm = log(x.value);
    const double shift = x.bound < x.value ? x.bound / (x.value - x.bound) : INFINITY;
    return ref_within(logarithm, shift + REF_ARGUMENT_ROUNDINGS * ctx->steps.unit +
                                     routine_error(ctx, ctx->declared.log_ulps, REF_LOG_ULPS) *
                                         accuracy_scale(ctx, logarithm));
}

ref_result ref_tanh(const ref_context *ctx, ref_result x) {
    const double value = tanh(x.value);
    const double roundings =
        routine_error(ctx, ctx->declared.tanh_ulps, REF_TANH_ULPS) / ctx->steps.unit;
    const double moved = (1 - value * value) * x.bound;
    const ref_result size =
        ref_with_roundings(ctx, ref_within(accuracy_scale(ctx, value), moved), roundings);
    return ref_within(value, size.bound);
}

ref_result ref_erf(const ref_context *ctx, ref_result x) {
    const double value = erf(x.value);
    const double roundings =
        routine_error(ctx, ctx->declared.erf_ulps, REF_ERF_ULPS) / ctx->steps.unit;
    const double moved = M_2_SQRTPI * exp(-x.value * x.value) * x.bound;
    const ref_result size =
        ref_with_roundings(ctx, ref_within(accuracy_scale(ctx, value), moved), roundings);
    return ref_within(value, size.bound);
}

/* Range reduction moves the argument: in one step by as much as a rounding, and else far less. */
static ref_result wave(const ref_context *ctx, ref_result x, double value, double slope) {
    const double size = fabs(x.value);
    const double reduced = ctx->declared.absolute_accuracy || ctx->declared.steps != REF_IN_F32
                               ? size
                               : fmin(size, 2) + size * REF_REDUCTION_GAIN;
    const double shift = x.bound + REF_ARGUMENT_ROUNDINGS * ctx->steps.unit * reduced;
    const double moved = fmin(shift * (fabs(slope) + shift), 1 + fabs(value));
    return ref_within(value, ref_with_roundings(ctx, ref_within(accuracy_scale(ctx, value), moved),
                                                2 * REF_SIN_ULPS)
                                 .bound);
}

ref_result ref_sin(const ref_context *ctx, ref_result x) {
    return wave(ctx, x, sin(x.value), cos(x.value));
}

ref_result ref_cos(const ref_context *ctx, ref_result x) {
    return wave(ctx, x, cos(x.value), sin(x.value));
}

/* As ONNX writes it, so the sum with 1 may cost a small result all its digits. */
ref_result ref_softplus(const ref_context *ctx, ref_result x) {
    const double value = ref_larger(x.value, 0) + log1p(exp(-fabs(x.value)));
    const double slope = 1 / (1 + exp(-x.value - x.bound));
    const double moved =
        x.bound + exp_relative_error(ctx, ref_exact(fmin(fabs(x.value), 1 / ctx->steps.unit)));
    return ref_within(value, slope * moved + (1 + REF_ARGUMENT_ROUNDINGS) * ctx->steps.unit +
                                 routine_error(ctx, ctx->declared.log_ulps, REF_LOG_ULPS) *
                                     accuracy_scale(ctx, value));
}

/* A curve that falls from 1 to 0 as an exponential does, and may be cut off where that is. */
static ref_result tail_of(const ref_context *ctx, double value, double relative_error,
                          double absolute_error) {
    const double cutoff = 2 * ctx->steps.least_normal;
    const double error = value < cutoff ? cutoff : value * relative_error + flushed_correction(ctx);
    return ref_within(value, ctx->declared.absolute_accuracy ? absolute_error
                                                             : fmin(error, absolute_error));
}

static ref_result logistic(const ref_context *ctx, ref_result x, double own_error) {
    const double value = 1 / (1 + exp(-x.value));
    return tail_of(ctx, value, (1 - value) * exp_relative_error(ctx, x) + own_error,
                   value * (1 - value) * x.bound + own_error);
}

ref_result ref_sigmoid(const ref_context *ctx, ref_result x) {
    return logistic(ctx, x, routine_error(ctx, ctx->declared.sigmoid_ulps, REF_SIGMOID_ULPS));
}

/* Half of a sum with 1 halves the routine's error, and adds that sum's rounding. */
static double half_sum_error(const ref_context *ctx, double own_error) {
    return own_error / 2 + ctx->steps.unit;
}

ref_result ref_tanh_gate(const ref_context *ctx, ref_result x) {
    const ref_result doubled = ref_within(2 * x.value, 2 * x.bound);
    return logistic(
        ctx, doubled,
        half_sum_error(ctx, routine_error(ctx, ctx->declared.tanh_ulps, REF_TANH_ULPS)));
}

ref_result ref_erf_gate(const ref_context *ctx, ref_result x) {
    const double own_error = routine_error(ctx, ctx->declared.erf_ulps, REF_ERF_ULPS);
    const double value = erfc(-x.value) / 2;
    const double slope = M_2_SQRTPI / 2 * exp(-x.value * x.value);
    /* The tail is exp(-x^2) times a slow curve. Rounding that argument moves x by half as much. */
    const double shift = (1 + REF_ARGUMENT_ROUNDINGS) / 2.0 * ctx->steps.unit * fabs(x.value);
    return tail_of(ctx, value, slope * (x.bound + shift) / value + own_error,
                   slope * x.bound + half_sum_error(ctx, own_error));
}

/* As exp(y log |x|). */
ref_result ref_pow(const ref_context *ctx, ref_result x, ref_result y) {
    const double power = pow(x.value, y.value);
    const ref_result exponent = ref_times(ctx, y, ref_log(ctx, ref_within(fabs(x.value), x.bound)));
    return ref_within(power, exp_error(ctx, fabs(power), exponent));
}

ref_result ref_shared_sum(const ref_context *ctx, const ref_sum *sum, double bias) {
    const ref_result total = ref_sum_result(ctx, sum, 0);
    const double likely = total.variance > 0 ? REF_SUM_DEVIATIONS * sqrt(total.variance) : INFINITY;
    return ref_within(total.value, fmin(total.bound, likely + bias));
}

double ref_conversion_error(const ref_view *view) {
    const bool fits = ref_format_of(view->dtype)->digits <= ref_default_digits();
    return fits && ref_has_binary_scales(view) ? 0 : REF_UNIT;
}

/* An integer output is made from the value alone, and NaN is what leaves it open. */
ref_result ref_undefined(const ref_problem *problem) {
    return (ref_result){ref_format_of(problem->output.dtype)->floating ? 0 : NAN, INFINITY, 0};
}

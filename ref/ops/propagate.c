#include "ref/ops/propagate.h"

#include "ref/ops/allowance.h"

#define ULP (2 * ref_step_unit())

static double ulps(int32_t declared, int32_t allowance) {
    return declared ? declared : allowance;
}

ref_result ref_after(ref_result a, double roundings) {
    return ref_within(a.value, ref_rounded(a, roundings).bound);
}

ref_result ref_plus(ref_result a, ref_result b) {
    return ref_after(ref_unrounded_sum(a, b), 1);
}

ref_result ref_minus(ref_result a, ref_result b) {
    return ref_after(ref_unrounded_difference(a, b), 1);
}

ref_result ref_times(ref_result a, ref_result b) {
    return ref_after(ref_unrounded_product(a, b), 1);
}

ref_result ref_over(ref_result a, ref_result b) {
    const double quotient = a.value / b.value;
    const double least_divisor = fabs(b.value) - b.bound;
    const double bound =
        least_divisor > 0 ? (a.bound + fabs(quotient) * b.bound) / least_divisor : INFINITY;
    return ref_after(ref_within(quotient, bound), 2);
}

ref_result ref_constant(double value) {
    return ref_reading(value, ref_step_unit());
}

ref_result ref_sqrt(ref_result x) {
    const ref_result root = ref_root(x, 2);
    return ref_within(root.value, root.bound);
}

/* The error of `power`, the exponential of x. */
static double exp_error(double power, ref_result x) {
    const double shift = x.bound + REF_ARGUMENT_ROUNDINGS * ref_step_unit() * fabs(x.value);
    /* exp(shift) - 1 is at most this, for a shift up to 1. */
    const double relative = shift + shift * shift + ulps(ref_declared.exp_ulps, REF_EXP_ULPS) * ULP;
    return power < REF_EXP_CUTOFF ? REF_EXP_CUTOFF : power * relative;
}

ref_result ref_exp(ref_result x) {
    const double power = exp(x.value);
    return ref_within(power, exp_error(power, x));
}

ref_result ref_log(ref_result x) {
    const double logarithm = log(x.value);
    const double shift = x.bound < x.value ? x.bound / (x.value - x.bound) : INFINITY;
    return ref_within(logarithm,
                      shift + REF_ARGUMENT_ROUNDINGS * ref_step_unit() +
                          ulps(ref_declared.log_ulps, REF_LOG_ULPS) * ULP * fabs(logarithm));
}

ref_result ref_tanh(ref_result x) {
    const double value = tanh(x.value);
    return ref_after(ref_within(value, (1 - value * value) * x.bound),
                     2 * ulps(ref_declared.tanh_ulps, REF_TANH_ULPS));
}

ref_result ref_erf(ref_result x) {
    const double slope = M_2_SQRTPI * exp(-x.value * x.value);
    return ref_within(erf(x.value),
                      slope * x.bound + ulps(ref_declared.erf_ulps, REF_ERF_ULPS) * ULP);
}

ref_result ref_sigmoid(ref_result x) {
    const double value = 1 / (1 + exp(-x.value));
    return ref_within(value, value * (1 - value) * x.bound +
                                 ulps(ref_declared.sigmoid_ulps, REF_SIGMOID_ULPS) * ULP);
}

/* As exp(y log |x|). */
ref_result ref_pow(ref_result x, ref_result y) {
    const double power = pow(x.value, y.value);
    const ref_result exponent = ref_times(y, ref_log(ref_within(fabs(x.value), x.bound)));
    return ref_within(power, exp_error(fabs(power), exponent));
}

ref_result ref_shared_sum(const ref_sum *sum) {
    const ref_result total = ref_sum_result(sum, 0);
    const double likely = total.variance > 0 ? REF_SUM_DEVIATIONS * sqrt(total.variance) : INFINITY;
    return ref_within(total.value, fmin(total.bound, likely));
}

double ref_reading_error(const ref_view *view) {
    bool exact = view->dtype != PLUMB_S32;
    for (int64_t channel = 0; channel < view->scale_count; channel++) {
        exact = exact && ref_is_power_of_two(view->scales[channel]);
    }
    return exact ? 0 : REF_UNIT;
}

/* An integer output is made from the value alone, and NaN is what leaves it open. */
ref_result ref_undefined(const ref_problem *problem) {
    return (ref_result){ref_format_of(problem->output.dtype)->floating ? 0 : NAN, INFINITY, 0};
}

/* Arithmetic on results. Each step gives its exact value, and a bound that covers the errors of
 * its operands and its own in f32. A value that is not finite is exact. */
#ifndef REF_OPS_PROPAGATE_H
#define REF_OPS_PROPAGATE_H

#include "ref/operator.h"

/* A NaN bound is an infinite operand's error times a slope of 0. */
static inline ref_result ref_within(double value, double bound) {
    return (ref_result){value, isfinite(value) && !isnan(bound) ? bound : 0, 0};
}

/* These three leave out their own rounding, for an operator that is one such step. */
static inline ref_result ref_unrounded_sum(ref_result a, ref_result b) {
    return ref_within(a.value + b.value, a.bound + b.bound);
}

static inline ref_result ref_unrounded_difference(ref_result a, ref_result b) {
    return ref_within(a.value - b.value, a.bound + b.bound);
}

static inline ref_result ref_unrounded_product(ref_result a, ref_result b) {
    if (isinf(a.bound + b.bound)) {
        return ref_within(a.value * b.value, INFINITY);
    }
    return ref_within(a.value * b.value,
                      a.bound * fabs(b.value) + b.bound * (fabs(a.value) + a.bound));
}

/* The same value after so many more roundings. */
ref_result ref_with_roundings(const ref_context *ctx, ref_result a, double roundings);

/* The same value, which a kernel may or may not have rounded to that type. */
ref_result ref_stored_as(const ref_context *ctx, ref_result a, plumb_dtype dtype);

ref_result ref_plus(const ref_context *ctx, ref_result a, ref_result b);
ref_result ref_minus(const ref_context *ctx, ref_result a, ref_result b);
ref_result ref_times(const ref_context *ctx, ref_result a, ref_result b);

/* A quotient, or a product with the reciprocal. Unbounded if the divisor may be 0. */
ref_result ref_over(const ref_context *ctx, ref_result a, ref_result b);

/* A number as an f32 holds it. */
ref_result ref_constant(const ref_context *ctx, double value);

ref_result ref_sqrt(const ref_context *ctx, ref_result x);
ref_result ref_exp(const ref_context *ctx, ref_result x);
ref_result ref_log(const ref_context *ctx, ref_result x);
ref_result ref_tanh(const ref_context *ctx, ref_result x);
ref_result ref_sigmoid(const ref_context *ctx, ref_result x);
ref_result ref_erf(const ref_context *ctx, ref_result x);
ref_result ref_sin(const ref_context *ctx, ref_result x);
ref_result ref_cos(const ref_context *ctx, ref_result x);
/* log(1 + exp(x)), which does not overflow. */
ref_result ref_softplus(const ref_context *ctx, ref_result x);
ref_result ref_pow(const ref_context *ctx, ref_result x, ref_result y);

/* (1 + tanh(x)) / 2 and (1 + erf(x)) / 2. As written, they cancel below 0. */
ref_result ref_tanh_gate(const ref_context *ctx, ref_result x);
ref_result ref_erf_gate(const ref_context *ctx, ref_result x);

/* A sum whose error many outputs share, so that the aggregate check cannot average it. `bias`
 * bounds the part of that error which is not random. */
ref_result ref_shared_sum(const ref_context *ctx, const ref_sum *sum, double bias);

/* The relative error of an element in f32: one rounding, if a scale or its size makes it inexact.
 */
double ref_conversion_error(const ref_view *view);

static inline ref_result ref_element(double value, double relative_error) {
    return ref_within(value, relative_error * fabs(value));
}

/* Real values, and the relative error of reading each. */
typedef struct {
    const double *values;
    int64_t count;
    double error;
} ref_elements;

/* An output for which any element is right. */
ref_result ref_undefined(const ref_problem *problem);

#endif

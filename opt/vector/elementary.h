/* Elementary functions on vectors. Unless it says otherwise, each is within about an ULP over all
 * of f32, denormals included, and treats NaN, infinities and zeros as C's function of the same name
 * does. */
#ifndef OPT_VECTOR_ELEMENTARY_H
#define OPT_VECTOR_ELEMENTARY_H

#include "opt/vector/wide.h"

#include <float.h>
#include <math.h>

#define F32_FRACTION_BITS 23
#define F32_EXPONENT_BIAS 127

/* ln 2 in two parts. The first is short, so that its product with an exponent is exact. */
#define LN2_HEAD 0x1.62e4p-1F
#define LN2_TAIL 0x1.7f7d1cp-20F

/* Outside these, exp is 0 or infinite in f32. */
#define EXP_LOWEST (-104.0F)
#define EXP_HIGHEST 89.0F

/* `coefficients` starts with that of the highest power. */
VEC_INLINE vf32 vf32_polynomial(vf32 x, const float *coefficients, int count) {
    vf32 sum = vf32_splat(coefficients[0]);
#pragma GCC unroll 16
    for (int i = 1; i < count; i++) {
        sum = vf32_fma(sum, x, vf32_splat(coefficients[i]));
    }
    return sum;
}

/* `magnitude` must have a clear sign bit. */
VEC_INLINE vf32 vf32_with_sign(vf32 magnitude, vf32 sign) {
    const vs32 sign_bit = vs32_and(vf32_bits(sign), vs32_splat(INT32_MIN));
    return vf32_from_bits(vs32_or(vf32_bits(magnitude), sign_bit));
}

/* For exponents of the normal range. */
VEC_INLINE vf32 vf32_two_to(vs32 exponent) {
    const vs32 biased = vs32_add(exponent, vs32_splat(F32_EXPONENT_BIAS));
    return vf32_from_bits(vs32_shift_left(biased, F32_FRACTION_BITS));
}

/* The number 2^exponent * (1 + fraction). */
VEC_PAIR(vf32_parts, vs32, exponent, vf32, fraction)

/* exp(x + tail), for a tail that is below an ULP of x. */
VEC_INLINE vf32_parts vf32_exp_parts(vf32 x, vf32 tail) {
    static const float taylor[] = {1.0F / 5040, 1.0F / 720, 1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F};
    const vf32 twos = vf32_round(vf32_mul(x, vf32_splat((float)M_LOG2E)));
    const vf32 rest = vf32_add(vf32_fma(twos, vf32_splat(-LN2_HEAD), x),
                               vf32_fma(twos, vf32_splat(-LN2_TAIL), tail));
    const vf32 series = vf32_polynomial(rest, taylor, sizeof taylor / sizeof *taylor);
    return vf32_parts_pair(vs32_from_small_f32(twos), vf32_fma(vf32_mul(rest, rest), series, rest));
}

VEC_INLINE vf32 vf32_exp_of_sum(vf32 x, vf32 tail) {
    const vf32_parts parts = vf32_exp_parts(x, tail);
    /* Two factors reach the denormals and the last binade, which one cannot. */
    const vs32 half = vs32_shift_right(vf32_parts_exponent(parts), 1);
    const vf32 first = vf32_two_to(half);
    const vf32 power = vf32_mul(vf32_fma(first, vf32_parts_fraction(parts), first),
                                vf32_two_to(vs32_sub(vf32_parts_exponent(parts), half)));
    return vf32_select(
        vf32_less(x, vf32_splat(EXP_LOWEST)), vf32_zero(),
        vf32_select(vf32_less(vf32_splat(EXP_HIGHEST), x), vf32_splat(INFINITY), power));
}

VEC_INLINE vf32 vf32_exp(vf32 x) {
    return vf32_exp_of_sum(x, vf32_zero());
}

/* The product of the two. */
VEC_PAIR(vf32_factors, vf32, near_one, vf32, power_of_two)

/* exp(-x) in half the steps, for an x of -128 ln 2 or more. It is within 3 ULPs and |x| / 16 more,
 * gives 0 below 2^-126, and may be infinite above 2^127. */
VEC_INLINE vf32_factors vf32_decay_factors(vf32 x) {
    static const float fit[] = {-0.00829030667F, 0.0418979786F, -0.166676372F,
                                0.499991506F,    -0.999999702F, 1};
    /* A sum with this is a whole number, and ends in the bits of a biased exponent. */
    const vf32 rounder = vf32_splat(0x1.8p23F + F32_EXPONENT_BIAS);
    x = vf32_at_most(x, vf32_splat((float)(F32_EXPONENT_BIAS * M_LN2)));
    const vf32 rounded = vf32_fma(x, vf32_splat((float)-M_LOG2E), rounder);
    const vf32 rest = vf32_fma(vf32_sub(rounded, rounder), vf32_splat((float)M_LN2), x);
    return vf32_factors_pair(
        vf32_polynomial(rest, fit, sizeof fit / sizeof *fit),
        vf32_from_bits(vs32_shift_left(vf32_bits(rounded), F32_FRACTION_BITS)));
}

VEC_INLINE vf32 vf32_decay(vf32 x) {
    const vf32_factors decay = vf32_decay_factors(x);
    return vf32_mul(vf32_factors_near_one(decay), vf32_factors_power_of_two(decay));
}

/* exp(x) - 1, for x up to 0. */
VEC_INLINE vf32 vf32_expm1_of_negative(vf32 x) {
    const vf32 saturated = vf32_splat(-32);
    const vf32_parts parts =
        vf32_exp_parts(vf32_select(vf32_less(x, saturated), saturated, x), vf32_zero());
    const vf32 scale = vf32_two_to(vf32_parts_exponent(parts));
    return vf32_fma(scale, vf32_parts_fraction(parts), vf32_sub(scale, vf32_splat(1)));
}

/* Splits a positive, finite x so that 1 + fraction lies between the roots of 1/2 and 2. */
VEC_INLINE vf32_parts vf32_split(vf32 x) {
    const vmask denormal = vf32_less(x, vf32_splat(FLT_MIN));
    const vs32 bits = vf32_bits(vf32_select(denormal, vf32_mul(x, vf32_splat(0x1p24F)), x));
    const vs32 exponent = vs32_shift_right(vs32_sub(bits, vf32_bits(vf32_splat((float)M_SQRT1_2))),
                                           F32_FRACTION_BITS);
    const vf32 mantissa =
        vf32_from_bits(vs32_sub(bits, vs32_shift_left(exponent, F32_FRACTION_BITS)));
    return vf32_parts_pair(vs32_sub(exponent, vs32_select(denormal, vs32_splat(24), vs32_zero())),
                           vf32_sub(mantissa, vf32_splat(1)));
}

VEC_INLINE vmask vf32_is_positive_finite(vf32 x) {
    return vmask_and(vf32_less(vf32_zero(), x), vf32_less(x, vf32_splat(INFINITY)));
}

/* The logarithm of any x that is not positive and finite. */
VEC_INLINE vf32 vf32_log_of_special(vf32 x) {
    return vf32_select(vf32_equal(x, vf32_zero()), vf32_splat(-INFINITY),
                       vf32_select(vf32_less(x, vf32_zero()), vf32_splat(NAN), x));
}

/* log(1 + f) is 2 atanh(s) for s = f / (2 + f), and 2s is f - sf. */
VEC_INLINE vf32 vf32_log(vf32 x) {
    static const float atanh_series[] = {2.0F / 9, 2.0F / 7, 2.0F / 5, 2.0F / 3};
    const vf32_parts parts = vf32_split(x);
    const vf32 twos = vf32_from_s32(vf32_parts_exponent(parts));
    const vf32 f = vf32_parts_fraction(parts);
    const vf32 s = vf32_div(f, vf32_add(f, vf32_splat(2)));
    const vf32 square = vf32_mul(s, s);
    const vf32 series =
        vf32_polynomial(square, atanh_series, sizeof atanh_series / sizeof *atanh_series);
    const vf32 small =
        vf32_fma(s, vf32_fma(square, series, vf32_neg(f)), vf32_mul(twos, vf32_splat(LN2_TAIL)));
    const vf32 result = vf32_fma(twos, vf32_splat(LN2_HEAD), vf32_add(f, small));
    return vf32_select(vf32_is_positive_finite(x), result, vf32_log_of_special(x));
}

/* The same series to 34 bits, for a positive, finite x. */
VEC_INLINE vf64 vf64_log_of_f32(vf32 x) {
    const vf32_parts parts = vf32_split(x);
    const vf64 f = vf64_from_f32(vf32_parts_fraction(parts));
    const vf64 s = vf64_div(f, vf64_add(f, vf64_splat(2)));
    const vf64 square = vf64_mul(s, s);
    vf64 series = vf64_splat(2.0 / 11);
    VEC_UNROLL
    for (int power = 9; power > 0; power -= 2) {
        series = vf64_add(vf64_mul(series, square), vf64_splat(2.0 / power));
    }
    return vf64_add(vf64_mul(vf64_from_s32(vf32_parts_exponent(parts)), vf64_splat(M_LN2)),
                    vf64_mul(s, series));
}

/* x^y for an x that is not negative. The exponential multiplies the error of y log x by up to
 * 100, so that product is formed in double. */
VEC_INLINE vf32 vf32_pow_of_magnitude(vf32 x, vf64 y) {
    const vf64 exponent = vf64_mul(y, vf64_log_of_f32(x));
    const vf32 head = vf32_from_f64(exponent);
    const vf32 tail = vf32_from_f64(vf64_sub(exponent, vf64_from_f32(head)));
    const vf32 special = vf32_mul(vf32_from_f64(y), vf32_log_of_special(x));
    const vf32 power =
        vf32_exp_of_sum(vf32_select(vf32_is_positive_finite(x), head, special), tail);
    const vmask is_one =
        vmask_or(vf32_equal(x, vf32_splat(1)), vf32_equal(vf32_from_f64(y), vf32_zero()));
    return vf32_select(is_one, vf32_splat(1), power);
}

VEC_INLINE vf32 vf32_pow(vf32 x, vf32 y) {
    const vf32 magnitude = vf32_pow_of_magnitude(vf32_abs(x), vf64_from_f32(y));
    const vf32 half = vf32_mul(y, vf32_splat(0.5F));
    const vmask whole = vf32_equal(vf32_trunc(y), y);
    const vmask odd = vmask_and(whole, vmask_not(vf32_equal(vf32_trunc(half), half)));
    const vmask complex_root = vmask_and(vf32_is_positive_finite(vf32_neg(x)), vmask_not(whole));
    return vf32_select(complex_root, vf32_splat(NAN),
                       vf32_select(odd, vf32_with_sign(magnitude, x), magnitude));
}

#endif

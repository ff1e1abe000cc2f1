/* Sine, cosine and remainders on vectors, for all of f32. */
#ifndef OPT_VECTOR_PERIODIC_H
#define OPT_VECTOR_PERIODIC_H

#include "opt/vector/elementary.h"

/* An angle as whole quarter turns, and a rest of about an eighth of a turn at most. */
VEC_PAIR(vf32_angle, vs32, quarters, vf32, rest)

/* Each part of 2 / pi has 29 bits, so its product with an f32 is exact and can shed its whole
 * turns. */
static __attribute__((noinline, unused)) vf32_angle vf32_reduce_far_angle(vf32 x) {
    static const double parts[] = {0x1.45f306dp-1,  0x1.9391054p-30,  0x1.4fe13abp-59,
                                   0x1.d1f534dp-88, 0x1.b81b6c5p-117, 0x1.5993c4p-148,
                                   0x1.c820ff2p-175};
    vf64 quarters = vf64_splat(0);
    vf64 rest = vf64_splat(0);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        const vf64 turns = vf64_mul(vf64_from_f32(x), vf64_splat(parts[i] / 4));
        rest = vf64_add(rest, vf64_mul(vf64_sub(turns, vf64_round(turns)), vf64_splat(4)));
        quarters = vf64_add(quarters, vf64_round(rest));
        rest = vf64_sub(rest, vf64_round(rest));
    }
    return vf32_angle_pair(vs32_from_f64(quarters),
                           vf32_from_f64(vf64_mul(rest, vf64_splat(M_PI_2))));
}

/* For an x that is not negative. */
VEC_INLINE vf32_angle vf32_reduce_angle(vf32 x) {
    const vf32 quarters = vf32_round(vf32_mul(x, vf32_splat((float)M_2_PI)));
    vf32 rest = vf32_fma(quarters, vf32_splat(-0x1.921fb6p0F), x);
    rest = vf32_fma(quarters, vf32_splat(0x1.777a5cp-25F), rest);
    rest = vf32_fma(quarters, vf32_splat(0x1.ee59dap-50F), rest);
    const vf32_angle near = vf32_angle_pair(vs32_from_small_f32(quarters), rest);
    const vmask is_far = vf32_less(vf32_splat(0x1p17F), x);
    if (!vmask_any(is_far)) {
        return near;
    }
    const vf32_angle far = vf32_reduce_far_angle(x);
    return vf32_angle_pair(vs32_select(is_far, vf32_angle_quarters(far), vf32_angle_quarters(near)),
                           vf32_select(is_far, vf32_angle_rest(far), vf32_angle_rest(near)));
}

VEC_INLINE vf32 vf32_sine_of(vf32_angle angle) {
    static const float odd[] = {1.0F / 362880, -1.0F / 5040, 1.0F / 120, -1.0F / 6};
    static const float even[] = {-1.0F / 3628800, 1.0F / 40320, -1.0F / 720, 1.0F / 24, -0.5F, 1};
    const vf32 square = vf32_mul(vf32_angle_rest(angle), vf32_angle_rest(angle));
    const vf32 sine =
        vf32_fma(vf32_mul(vf32_angle_rest(angle), square),
                 vf32_polynomial(square, odd, sizeof odd / sizeof *odd), vf32_angle_rest(angle));
    const vf32 cosine = vf32_polynomial(square, even, sizeof even / sizeof *even);
    const vmask is_even = vs32_equal(vs32_field(vf32_angle_quarters(angle), 0, 1), vs32_zero());
    const vs32 sign =
        vs32_and(vs32_shift_left(vf32_angle_quarters(angle), 30), vs32_splat(INT32_MIN));
    return vf32_from_bits(vs32_xor(vf32_bits(vf32_select(is_even, sine, cosine)), sign));
}

/* Both are within 2 ULPs. */
VEC_INLINE vf32 vf32_sin(vf32 x) {
    const vs32 sign = vs32_and(vf32_bits(x), vs32_splat(INT32_MIN));
    return vf32_from_bits(vs32_xor(vf32_bits(vf32_sine_of(vf32_reduce_angle(vf32_abs(x)))), sign));
}

VEC_INLINE vf32 vf32_cos(vf32 x) {
    const vf32_angle angle = vf32_reduce_angle(vf32_abs(x));
    return vf32_sine_of(vf32_angle_pair(vs32_add(vf32_angle_quarters(angle), vs32_splat(1)),
                                        vf32_angle_rest(angle)));
}

/* x * 2^exponent, for an exponent of 0 to 300. */
VEC_INLINE vf32 vf32_scale_up(vf32 x, vs32 exponent) {
    VEC_UNROLL
    for (int i = 0; i < 3; i++) {
        const vs32 part = vs32_min(exponent, vs32_splat(100));
        x = vf32_mul(x, vf32_two_to(part));
        exponent = vs32_sub(exponent, part);
    }
    return x;
}

/* C's fmod, which is exact: a long division that takes about 20 bits of the quotient a round. */
VEC_INLINE vf32 vf32_fmod(vf32 x, vf32 y) {
    const vmask defined = vmask_and(vf32_less(vf32_abs(x), vf32_splat(INFINITY)),
                                    vf32_less(vf32_zero(), vf32_abs(y)));
    const vf32 divisor = vf32_select(defined, vf32_abs(y), vf32_splat(1));
    const vs32 reach = vs32_add(vf32_parts_exponent(vf32_split(divisor)), vs32_splat(20));
    vf32 rest = vf32_select(defined, vf32_abs(x), vf32_zero());
    for (vmask goes_on; vmask_any(goes_on = vf32_less_equal(divisor, rest));) {
        const vs32 excess =
            vs32_max(vs32_sub(vf32_parts_exponent(vf32_split(rest)), reach), vs32_zero());
        const vf32 multiple = vf32_scale_up(divisor, excess);
        /* The quotient may have rounded up to the next whole number. */
        const vf32 left = vf32_fma(vf32_trunc(vf32_div(rest, multiple)), vf32_neg(multiple), rest);
        rest = vf32_select(
            goes_on, vf32_select(vf32_less(left, vf32_zero()), vf32_add(left, multiple), left),
            rest);
    }
    return vf32_select(defined, vf32_with_sign(rest, x), vf32_splat(NAN));
}

#endif

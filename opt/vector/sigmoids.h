/* The S-shaped curves of activations, on vectors. The coefficients are minimax fits. */
#ifndef OPT_VECTOR_SIGMOIDS_H
#define OPT_VECTOR_SIGMOIDS_H

#include "opt/vector/elementary.h"

/* Within 4 ULPs, down to where the exponential overflows and it gives 0. */
VEC_INLINE vf32 vf32_sigmoid(vf32 x) {
    const vf32 one = vf32_splat(1);
    const vf32 lowest = vf32_splat((float)(-FLT_MAX_EXP * M_LN2));
    const vf32_factors decay = vf32_decay_factors(vf32_at_least(x, lowest));
    return vf32_div(one,
                    vf32_fma(vf32_factors_near_one(decay), vf32_factors_power_of_two(decay), one));
}

/* P(x^2) / Q(x^2), held constant beyond `reach`. Times x it then passes the limits of the curve
 * that it fits, and a clamp gives those exactly. */
VEC_INLINE vf32 vf32_even_ratio(vf32 x, float reach, const float *p, const float *q, int count) {
    const vf32 square = vf32_at_most(vf32_mul(x, x), vf32_splat(reach * reach));
    return vf32_div(vf32_polynomial(square, p, count), vf32_polynomial(square, q, count));
}

/* Within 6 ULPs. */
VEC_INLINE vf32 vf32_tanh(vf32 x) {
    static const float p[] = {1.33546063e-08F, 2.0609039e-05F, 0.00349558541F, 0.133810237F, 1};
    static const float q[] = {7.77653497e-07F, 0.000328563037F, 0.025876971F, 0.467143387F, 1};
    const vf32 ratio = vf32_even_ratio(x, 9, p, q, sizeof p / sizeof *p);
    return vf32_limit(vf32_mul(x, ratio), vf32_splat(-1), vf32_splat(1));
}

/* The share of a normal distribution that lies below x, within 5 + x^2 ULPs. A tail is the density
 * times a slow curve, and is 0 below 2^-126. */
VEC_INLINE vf32 vf32_normal_share(vf32 x) {
    static const float p[] = {0.0149983326F, 0.110852234F, 0.346814334F, 0.5F};
    static const float q[] = {0.0376051106F, 0.277525783F, 0.911806703F, 1.49150872F, 1};
    const vf32 size = vf32_at_most(vf32_abs(x), vf32_splat(14));
    const vf32 slow = vf32_div(vf32_polynomial(size, p, sizeof p / sizeof *p),
                               vf32_polynomial(size, q, sizeof q / sizeof *q));
    const vf32 tail = vf32_mul(slow, vf32_decay(vf32_mul(vf32_mul(size, vf32_splat(0.5F)), size)));
    return vf32_select(vf32_less(x, vf32_zero()), tail, vf32_sub(vf32_splat(1), tail));
}

/* Within 3 ULPs. */
VEC_INLINE vf32 vf32_erf(vf32 x) {
    static const float fit[] = {7.84725912e-05F, -0.000800818932F, 0.00518809889F, -0.0268536911F,
                                0.112835822F,    -0.376126256F,    0.12837917F};
    const vf32 size = vf32_abs(x);
    const vf32 near =
        vf32_fma(vf32_polynomial(vf32_mul(x, x), fit, sizeof fit / sizeof *fit), size, size);
    const vf32 tail = vf32_normal_share(vf32_mul(size, vf32_splat((float)-M_SQRT2)));
    const vf32 far = vf32_fma(tail, vf32_splat(-2), vf32_splat(1));
    return vf32_with_sign(vf32_select(vf32_less(size, vf32_splat(1)), near, far), x);
}

/* log(1 + exp(x)) within 4 ULPs. For e up to 1, log(1 + e) is 2 atanh(e / (2 + e)). */
VEC_INLINE vf32 vf32_softplus(vf32 x) {
    static const float series[] = {1.0F / 15, 1.0F / 13, 1.0F / 11, 1.0F / 9,
                                   1.0F / 7,  1.0F / 5,  1.0F / 3};
    const vf32 e = vf32_exp(vf32_neg(vf32_abs(x)));
    const vf32 twice = vf32_div(e, vf32_fma(e, vf32_splat(0.5F), vf32_splat(1)));
    const vf32 square = vf32_mul(vf32_mul(twice, twice), vf32_splat(0.25F));
    const vf32 rest = vf32_polynomial(square, series, sizeof series / sizeof *series);
    return vf32_add(vf32_at_least(x, vf32_zero()), vf32_fma(vf32_mul(twice, square), rest, twice));
}

VEC_INLINE vf32 vf32_softsign(vf32 x) {
    return vf32_div(x, vf32_add(vf32_abs(x), vf32_splat(1)));
}

VEC_INLINE vf32 vf32_hard_sigmoid(vf32 x, float slope, float middle) {
    return vf32_limit(vf32_fma(x, vf32_splat(slope), vf32_splat(middle)), vf32_zero(),
                      vf32_splat(1));
}

#endif

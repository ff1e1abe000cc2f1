/* The S-shaped curves of activations, on vectors. The coefficients are minimax fits. */
#ifndef OPT_SIGMOIDS_H
#define OPT_SIGMOIDS_H

#include "opt/elementary.h"

/* Within 4 ULPs, down to where the exponential overflows and it gives 0. */
VEC_INLINE vf32 vf32_sigmoid(vf32 x) {
    const vf32 one = vf32_splat(1);
    const vf32 lowest = vf32_splat((float)(-FLT_MAX_EXP * M_LN2));
    const vf32_factors decay = vf32_decay_factors(vf32_at_least(x, lowest));
    return vf32_div(one, vf32_fma(decay.near_one, decay.power_of_two, one));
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

/* The share of a normal distribution that lies below x, within 2 ULPs of 1. */
VEC_INLINE vf32 vf32_normal_share(vf32 x) {
    static const float p[] = {2.33867041e-08F, 6.36002687e-06F, 0.000164322366F,
                              0.00465085544F,  0.0333722904F,   0.398942232F};
    static const float q[] = {1.21659059e-06F, 7.2400413e-05F, 0.00185898528F,
                              0.0283787232F,   0.250318021F,   1};
    const vf32 ratio = vf32_even_ratio(x, 5.4F, p, q, sizeof p / sizeof *p);
    return vf32_limit(vf32_fma(x, ratio, vf32_splat(0.5F)), vf32_zero(), vf32_splat(1));
}

#endif

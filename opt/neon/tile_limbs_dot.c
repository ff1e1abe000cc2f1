/* Each code is multiplied in the top of a byte, so the sums are 16 times too large. */
enum { CODE_EXCESS = 0 };

#include "opt/gemm/tile_limbs.h"

VEC_INLINE vs32 add_steps(vs32 sums, const int8x16_t codes[OPT_LIMB_STEPS], int8x16_t limbs) {
    sums = vdotq_laneq_s32(sums, codes[0], limbs, 0);
    sums = vdotq_laneq_s32(sums, codes[1], limbs, 1);
    sums = vdotq_laneq_s32(sums, codes[2], limbs, 2);
    return vdotq_laneq_s32(sums, codes[3], limbs, 3);
}

/* A limb's sums go on from those of the one above it. */
VEC_INLINE vf32 multiply_pair(int8x16_t codes[2][OPT_LIMB_STEPS], const int8x16x4_t *limbs) {
    vs32 sums = vs32_zero();
    VEC_UNROLL
    for (int64_t limb = 1; limb >= 0; limb--) {
        sums = vs32_shift_left(sums, 8);
        sums = add_steps(sums, codes[0], limbs->val[2 * limb]);
        sums = add_steps(sums, codes[1], limbs->val[2 * limb + 1]);
    }
    return vcvtq_n_f32_s32(sums, 4);
}

VEC_INLINE void multiply_run(const opt_limb_run *run, const int32_t *steps,
                             vf32 sums[OPT_PANEL_VECTORS]) {
    const int8x16x4_t lower = vld1q_s8_x4((const int8_t *)run->words[0]);
    const int8x16x4_t upper = vld1q_s8_x4((const int8_t *)run->words[2]);
    VEC_UNROLL
    for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
        int8x16_t codes[2][OPT_LIMB_STEPS];
        VEC_UNROLL
        for (int64_t step = 0; step < OPT_LIMB_STEPS; step++) {
            const int8x16_t both =
                vld1q_s8((const int8_t *)(steps + step * OPT_PANEL_COLUMNS + v * VEC_LANES));
            codes[0][step] = vshlq_n_s8(both, 4);
            codes[1][step] = vandq_s8(both, vdupq_n_s8(-16));
        }
        sums[v] = vf32_fma(multiply_pair(codes, &upper), vf32_splat(0x1p16F),
                           multiply_pair(codes, &lower));
    }
}

OPT_LIMB_TILE(limbs_dot, 2)

/* An instruction multiplies two limbs by two columns, over the even or odd depths of two steps.
 * Each code is multiplied in the top of a byte, so the sums are 16 times too large. */
enum { CODE_EXCESS = 0 };

#include "opt/gemm/tile_limbs.h"

enum { STEP_PAIRS = OPT_LIMB_STEPS / 2 };

/* By the parity of the depths, and then by pair of steps. */
typedef struct {
    int8x16_t at[2][STEP_PAIRS];
} matrices;

/* A limb, and the one that is two above it. */
VEC_INLINE matrices pair_limbs(const opt_limb_run *run, int limb) {
    matrices pairs;
    VEC_UNROLL
    for (int parity = 0; parity < 2; parity++) {
        const int64x2_t lower = (int64x2_t)vs32_load(run->words[limb][parity]);
        const int64x2_t upper = (int64x2_t)vs32_load(run->words[limb + 2][parity]);
        pairs.at[parity][0] = (int8x16_t)vzip1q_s64(lower, upper);
        pairs.at[parity][1] = (int8x16_t)vzip2q_s64(lower, upper);
    }
    return pairs;
}

/* The first two columns of a vector, or the last two. */
VEC_INLINE matrices pair_columns(const vs32 words[OPT_LIMB_STEPS], int half) {
    matrices pairs;
    VEC_UNROLL
    for (int64_t i = 0; i < STEP_PAIRS; i++) {
        const int8x16_t both = (int8x16_t)(half ? vzip2q_s32(words[2 * i], words[2 * i + 1])
                                                : vzip1q_s32(words[2 * i], words[2 * i + 1]));
        pairs.at[0][i] = vshlq_n_s8(both, 4);
        pairs.at[1][i] = vandq_s8(both, vdupq_n_s8(-16));
    }
    return pairs;
}

VEC_INLINE vs32 add_products(vs32 sums, const matrices *limbs, const matrices *columns) {
    VEC_UNROLL
    for (int i = 0; i < OPT_LIMB_STEPS; i++) {
        sums = vmmlaq_s32(sums, limbs->at[i % 2][i / 2], columns->at[i % 2][i / 2]);
    }
    return sums;
}

VEC_INLINE void multiply_run(const opt_limb_run *run, const int32_t *steps,
                             vf32 sums[OPT_PANEL_VECTORS]) {
    const matrices limbs[] = {pair_limbs(run, 0), pair_limbs(run, 1)};
    VEC_UNROLL
    for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
        vs32 words[OPT_LIMB_STEPS];
        VEC_UNROLL
        for (int64_t step = 0; step < OPT_LIMB_STEPS; step++) {
            words[step] = vs32_load(steps + step * OPT_PANEL_COLUMNS + v * VEC_LANES);
        }
        /* For two columns each: the sums of the lower two limbs, and those of the upper two. */
        int64x2_t halves[2];
        VEC_UNROLL
        for (int half = 0; half < 2; half++) {
            const matrices columns = pair_columns(words, half);
            const vs32 above = vs32_shift_left(add_products(vs32_zero(), &limbs[1], &columns), 8);
            halves[half] = (int64x2_t)add_products(above, &limbs[0], &columns);
        }
        sums[v] = vf32_fma(vcvtq_n_f32_s32((vs32)vzip2q_s64(halves[0], halves[1]), 4),
                           vf32_splat(0x1p16F),
                           vcvtq_n_f32_s32((vs32)vzip1q_s64(halves[0], halves[1]), 4));
    }
}

OPT_LIMB_TILE(limbs_i8mm, 2)

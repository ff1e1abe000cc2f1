/* The instruction that multiplies bytes wants one factor unsigned, so each code counts as 8 more. A
 * limb's sums over a run stay within 16 bits. */
enum { CODE_EXCESS = 8 };

#include "opt/gemm/tile_limbs.h"

VEC_INLINE void add_nibbles(vs32 partial[OPT_LIMBS][OPT_PANEL_VECTORS], const opt_limb_run *run,
                            const vs32 *both, int word) {
    vs32 codes[OPT_PANEL_VECTORS];
    VEC_UNROLL
    for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
        codes[v] =
            vs32_and(word % 2 ? vs32_shift_right(both[v], 4) : both[v], vs32_splat(0x0f0f0f0f));
    }
    VEC_UNROLL
    for (int limb = 0; limb < OPT_LIMBS; limb++) {
        const vs32 limbs = vs32_splat(run->words[limb][word % 2][word / 2]);
        VEC_UNROLL
        for (int v = 0; v < OPT_PANEL_VECTORS; v++) {
            partial[limb][v] =
                _mm256_add_epi16(partial[limb][v], _mm256_maddubs_epi16(codes[v], limbs));
            /* Left to itself, gcc starts all of a run's products at once, and spills. */
            __asm__("" : "+x"(partial[limb][v]));
        }
    }
}

VEC_INLINE vf32 join_limbs(vs32 low, vs32 high, int32_t excess) {
    const vs32 both = vs32_add(_mm256_madd_epi16(low, _mm256_set1_epi16(1)),
                               _mm256_madd_epi16(high, _mm256_set1_epi16(1 << 8)));
    return vf32_from_s32(vs32_sub(both, vs32_splat(excess)));
}

VEC_INLINE void multiply_run(const opt_limb_run *run, const int32_t *steps,
                             vf32 sums[OPT_PANEL_VECTORS]) {
    vs32 partial[OPT_LIMBS][OPT_PANEL_VECTORS] = {0};
    VEC_UNROLL
    for (int step = 0; step < OPT_LIMB_STEPS; step++, steps += OPT_PANEL_COLUMNS) {
        const vs32 both[] = {vs32_load(steps), vs32_load(steps + VEC_LANES)};
        add_nibbles(partial, run, both, 2 * step);
        add_nibbles(partial, run, both, 2 * step + 1);
    }
    VEC_UNROLL
    for (int v = 0; v < OPT_PANEL_VECTORS; v++) {
        sums[v] = vf32_fma(join_limbs(partial[2][v], partial[3][v], run->excesses[1]),
                           vf32_splat(0x1p16F),
                           join_limbs(partial[0][v], partial[1][v], run->excesses[0]));
    }
}

OPT_LIMB_TILE(limbs, 2)

/* The loop of a tile for a row or two of f32 by symmetric 4-bit weights, as in decoding. Too few
 * rows would share a widening to f32, so it multiplies the codes by the rows' limbs.
 *
 * A tile's file defines CODE_EXCESS, which is 8 if it takes unsigned codes and otherwise 0. It then
 * includes this, defines multiply_run, and defines its kernel with OPT_LIMB_TILE. */
#ifndef OPT_GEMM_TILE_LIMBS_H
#define OPT_GEMM_TILE_LIMBS_H

#include "opt/core/sizes.h"
#include "opt/gemm/limbs.h"
#include "opt/vector/vector.h"

/* The sum of a run's products, in its units, for each column of a panel. */
VEC_INLINE void multiply_run(const opt_limb_run *run, const int32_t *steps,
                             vf32 sums[OPT_PANEL_VECTORS]);

VEC_INLINE void add_left_out(uint32_t depths, const float *values, const int32_t *steps,
                             const float *scales, vf32 totals[OPT_PANEL_VECTORS]) {
    for (; depths; depths &= depths - 1) {
        const int64_t k = __builtin_ctz(depths);
        const vs32 to_the_top = vs32_splat(1 << (28 - 4 * (k % OPT_NIBBLES)));
        VEC_UNROLL
        for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
            const vs32 words =
                vs32_load(steps + k / OPT_NIBBLES * OPT_PANEL_COLUMNS + v * VEC_LANES);
            const vs32 top =
                vs32_xor(vs32_mul(words, to_the_top), vs32_splat(CODE_EXCESS ? INT32_MIN : 0));
            const vf32 codes = vf32_from_s32(vs32_shift_right(top, 28));
            totals[v] = vf32_fma(vf32_splat(values[k]),
                                 vf32_mul(codes, vf32_load(scales + v * VEC_LANES)), totals[v]);
        }
    }
}

VEC_INLINE void multiply_row(const opt_strip *strip, const char *row,
                             vf32 totals[OPT_PANEL_VECTORS]) {
    const opt_limb_run *run = opt_limb_runs_of(row, strip->steps);
    const int64_t group = strip->group > 0 ? strip->group : strip->steps;
    const int32_t *steps = strip->panel;
    const float *scales = NULL;
    for (int64_t k = 0, next_group = 0; k < strip->steps; k += OPT_LIMB_DEPTHS, run++) {
        if (k == next_group) {
            scales = (const float *)steps;
            steps += OPT_PANEL_COLUMNS;
            next_group += group;
        }
        vf32 sums[OPT_PANEL_VECTORS];
        multiply_run(run, steps, sums);
        VEC_UNROLL
        for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
            totals[v] = vf32_fma(vf32_mul(sums[v], vf32_splat(run->unit)),
                                 vf32_load(scales + v * VEC_LANES), totals[v]);
        }
        add_left_out(run->left_out, (const float *)row + k, steps, scales, totals);
        steps += (int64_t)OPT_LIMB_STEPS * OPT_PANEL_COLUMNS;
    }
}

static void multiply_strip(const opt_strip *strip) {
    for (int64_t row = 0; row < strip->row_count; row++) {
        vf32 totals[OPT_PANEL_VECTORS];
        VEC_UNROLL
        for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
            totals[v] =
                vf32_from_bits(vs32_load(strip->start + row * strip->start_pitch + v * VEC_LANES));
        }
        multiply_row(strip, strip->rows + row * strip->row_pitch, totals);
        VEC_UNROLL
        for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
            vs32_store(strip->sums + row * strip->sums_pitch + v * VEC_LANES, vf32_bits(totals[v]));
        }
    }
}

#define OPT_LIMB_TILE(title, most)                                                                 \
    const opt_tile_kernel opt_tile_##title = {.name = #title,                                      \
                                              .rows = 1,                                           \
                                              .columns = OPT_PANEL_COLUMNS,                        \
                                              .format = OPT_WHOLE_WORDS,                           \
                                              .narrow_bits = 4,                                    \
                                              .terms = 1,                                          \
                                              .takes_limbs = true,                                 \
                                              .unsigned_columns = CODE_EXCESS > 0,                 \
                                              .most_positions = (most),                            \
                                              .multiply = multiply_strip};

#endif

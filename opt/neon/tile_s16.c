/* 4 by 12, for quantized types on processors without dot products. The two products of a word
 * keep a lane each until the end, so a vector of columns takes two registers of sums. */
#include "opt/neon/tile_s8_dot.h"

#include <sys/auxv.h>

enum { ROWS = 4, VECTORS = 3, COLUMNS = VECTORS * VEC_LANES };

VEC_INLINE void multiply_part(opt_tile tile, int rows, int vectors) {
    const int32_t *row_step = tile.row_panel;
    const int32_t *column_step = tile.column_panel;
    int32x4_t low[ROWS][VECTORS] = {0};
    int32x4_t high[ROWS][VECTORS] = {0};
    for (int64_t step = 0; step < tile.steps; step++) {
        VEC_UNROLL
        for (int row = 0; row < rows; row++) {
            const int16x8_t pair = vreinterpretq_s16_s32(vld1q_dup_s32(row_step + row));
            VEC_UNROLL
            for (int64_t v = 0; v < vectors; v++) {
                const int16x8_t columns =
                    vreinterpretq_s16_s32(vld1q_s32(column_step + v * VEC_LANES));
                low[row][v] = vmlal_s16(low[row][v], vget_low_s16(columns), vget_low_s16(pair));
                high[row][v] = vmlal_high_s16(high[row][v], columns, pair);
            }
        }
        row_step += ROWS;
        column_step += COLUMNS;
    }
    VEC_UNROLL
    for (int row = 0; row < rows; row++) {
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            opt_tile_add_s32(&tile, row, v, vpaddq_s32(low[row][v], high[row][v]));
        }
    }
}

static void multiply(const opt_tile *tile) {
    OPT_TILE_DISPATCH(multiply_part, tile, ROWS, VECTORS);
}

const opt_tile_kernel *opt_tile_quantized(void) {
    static const opt_tile_kernel plain = {ROWS, COLUMNS, OPT_PANEL_S16, multiply};
    return getauxval(AT_HWCAP) & HWCAP_ASIMDDP ? &opt_tile_s8_dot : &plain;
}

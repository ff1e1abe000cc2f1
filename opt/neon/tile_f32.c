/* 8 by 12: 24 registers of sums, three of columns and two of rows, multiplied by lane. */
#include "opt/gemm/tile.h"

enum { ROWS = 8, VECTORS = 3, COLUMNS = VECTORS * VEC_LANES };

VEC_INLINE void multiply_part(opt_tile tile, int rows, int vectors) {
    const float *row_step = tile.row_panel;
    const float *column_step = tile.column_panel;
    vf32 sums[ROWS][VECTORS] = {0};
    for (int64_t step = 0; step < tile.steps; step++) {
        VEC_UNROLL
        for (int row = 0; row < rows; row++) {
            const float32x4_t factors = vld1q_f32(row_step + (row - row % VEC_LANES));
            VEC_UNROLL
            for (int64_t v = 0; v < vectors; v++) {
                const float32x4_t columns = vld1q_f32(column_step + v * VEC_LANES);
                sums[row][v] = vfmaq_n_f32(sums[row][v], columns, factors[row % VEC_LANES]);
            }
        }
        row_step += ROWS;
        column_step += COLUMNS;
    }
    VEC_UNROLL
    for (int row = 0; row < rows; row++) {
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            opt_tile_add_f32(&tile, row, v, sums[row][v]);
        }
    }
}

static void multiply(const opt_tile *tile) {
    OPT_TILE_DISPATCH(multiply_part, tile, ROWS, VECTORS);
}

const opt_tile_kernel opt_tile_f32 = {ROWS, COLUMNS, OPT_PANEL_WORDS, multiply};

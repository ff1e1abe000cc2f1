/* 6 by 16: twelve registers of sums, two of columns and one for a row's value. */
#include "opt/gemm/tile.h"

enum { ROWS = 6, VECTORS = 2, COLUMNS = VECTORS * VEC_LANES };

VEC_INLINE void multiply_part(opt_tile tile, int rows, int vectors) {
    const float *row_step = tile.row_panel;
    const float *column_step = tile.column_panel;
    vf32 sums[ROWS][VECTORS] = {0};
    for (int64_t step = 0; step < tile.steps; step++) {
        VEC_UNROLL
        for (int row = 0; row < rows; row++) {
            const __m256 factor = _mm256_set1_ps(row_step[row]);
            VEC_UNROLL
            for (int64_t v = 0; v < vectors; v++) {
                const __m256 columns = _mm256_loadu_ps(column_step + v * VEC_LANES);
                sums[row][v] = _mm256_fmadd_ps(factor, columns, sums[row][v]);
            }
        }
        row_step += VEC_LANES;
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

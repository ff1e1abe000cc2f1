/* 4 by 16, for quantized types. Codes are widened to 16 bits, because the instruction that
 * multiplies bytes saturates its pair sums. Products need registers of their own before they are
 * added, so six rows would spill. */
#include "opt/gemm/tile.h"

enum { ROWS = 4, VECTORS = 2, COLUMNS = VECTORS * VEC_LANES };

VEC_INLINE void multiply_part(opt_tile tile, int rows, int vectors) {
    const int32_t *row_step = tile.row_panel;
    const int32_t *column_step = tile.column_panel;
    vs32 sums[ROWS][VECTORS] = {0};
    for (int64_t step = 0; step < tile.steps; step++) {
        VEC_UNROLL
        for (int row = 0; row < rows; row++) {
            const __m256i pair = _mm256_set1_epi32(row_step[row]);
            VEC_UNROLL
            for (int64_t v = 0; v < vectors; v++) {
                const __m256i columns = vs32_load(column_step + v * VEC_LANES);
                sums[row][v] = _mm256_add_epi32(sums[row][v], _mm256_madd_epi16(pair, columns));
            }
        }
        row_step += VEC_LANES;
        column_step += COLUMNS;
    }
    VEC_UNROLL
    for (int row = 0; row < rows; row++) {
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            opt_tile_add_s32(&tile, row, v, sums[row][v]);
        }
    }
}

static void multiply(const opt_tile *tile) {
    OPT_TILE_DISPATCH(multiply_part, tile, ROWS, VECTORS);
}

const opt_tile_kernel *opt_tile_quantized(void) {
    static const opt_tile_kernel kernel = {ROWS, COLUMNS, OPT_PANEL_S16, multiply};
    return &kernel;
}

/* 8 by 12, for quantized types on processors with dot products. */
#include "opt/neon/tile_s8_dot.h"

enum { ROWS = 8, VECTORS = 3, COLUMNS = VECTORS * VEC_LANES };

/* The intrinsic takes only a literal lane. */
VEC_INLINE int32x4_t dot_by_lane(int32x4_t sums, int32x4_t columns, int32x4_t rows, int lane) {
    const int8x16_t column_codes = vreinterpretq_s8_s32(columns);
    const int8x16_t row_codes = vreinterpretq_s8_s32(rows);
    switch (lane) {
    case 0:
        return vdotq_laneq_s32(sums, column_codes, row_codes, 0);
    case 1:
        return vdotq_laneq_s32(sums, column_codes, row_codes, 1);
    case 2:
        return vdotq_laneq_s32(sums, column_codes, row_codes, 2);
    default:
        return vdotq_laneq_s32(sums, column_codes, row_codes, 3);
    }
}

/* With codes a + p and b + q, for zero points p and q, the sum of n products exceeds that of a * b
 * by q * sum(a) + p * (sum(b) + n * q). The pointers are into the panels' trailers. */
VEC_INLINE vs32 zero_point_terms(const int32_t *row, const int32_t *columns, int64_t steps) {
    const vs32 p = vs32_splat(row[(int64_t)OPT_PANEL_ZERO_POINTS * ROWS]);
    const vs32 sum_a = vs32_splat(row[(int64_t)OPT_PANEL_SUMS * ROWS]);
    const vs32 q = vs32_load(columns + (int64_t)OPT_PANEL_ZERO_POINTS * COLUMNS);
    const vs32 sum_b = vs32_load(columns + (int64_t)OPT_PANEL_SUMS * COLUMNS);
    const vs32 n = vs32_splat((int32_t)steps * OPT_PANEL_S8);
    return vs32_add(vs32_mul(q, sum_a), vs32_mul(p, vs32_add(sum_b, vs32_mul(n, q))));
}

VEC_INLINE void multiply_part(opt_tile tile, int rows, int vectors) {
    const int32_t *row_step = tile.row_panel;
    const int32_t *column_step = tile.column_panel;
    vs32 sums[ROWS][VECTORS] = {0};
    for (int64_t step = 0; step < tile.steps; step++) {
        VEC_UNROLL
        for (int row = 0; row < rows; row++) {
            const int32x4_t factors = vld1q_s32(row_step + (row - row % VEC_LANES));
            VEC_UNROLL
            for (int64_t v = 0; v < vectors; v++) {
                const int32x4_t columns = vld1q_s32(column_step + v * VEC_LANES);
                sums[row][v] = dot_by_lane(sums[row][v], columns, factors, row % VEC_LANES);
            }
        }
        row_step += ROWS;
        column_step += COLUMNS;
    }
    VEC_UNROLL
    for (int row = 0; row < rows; row++) {
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            const vs32 excess =
                zero_point_terms(row_step + row, column_step + v * VEC_LANES, tile.steps);
            opt_tile_add_s32(&tile, row, v, vs32_sub(sums[row][v], excess));
        }
    }
}

static void multiply(const opt_tile *tile) {
    OPT_TILE_DISPATCH(multiply_part, tile, ROWS, VECTORS);
}

const opt_tile_kernel opt_tile_s8_dot = {ROWS, COLUMNS, OPT_PANEL_S8, multiply};

/* The loop of a tile whose instruction multiplies two rows by two columns, over two steps.
 *
 * A tile's file defines tile_vector, includes this in place of tile_loop.h, and defines
 * multiply_add. Its kernel arranges panels with pair_steps. */
#ifndef OPT_NEON_TILE_MATRICES_H
#define OPT_NEON_TILE_MATRICES_H

enum { ROWS = 6 };

#include "opt/gemm/tile_loop.h"

enum { PAIR_WORDS = 2 * OPT_PANEL_COLUMNS };

/* Each operand holds two lines of two words. The sums are in row-major order. */
VEC_INLINE tile_vector multiply_add(tile_vector sums, vs32 rows, vs32 columns);

/* Puts the two words of a column side by side. An odd last step stays as it is. */
static void pair_steps(int32_t *panel, int64_t steps) {
    for (; steps >= 2; steps -= 2, panel += PAIR_WORDS) {
        const int32x4x4_t first = vld1q_s32_x4(panel);
        const int32x4x4_t second = vld1q_s32_x4(panel + OPT_PANEL_COLUMNS);
        VEC_UNROLL
        for (int64_t v = 0; v < VECTORS; v++) {
            const int32x4x2_t both = {{first.val[v], second.val[v]}};
            vst2q_s32(panel + 2 * v * VEC_LANES, both);
        }
    }
}

/* From two rows of four columns to two squares, and back. */
VEC_INLINE void swap_halves(tile_sums *sums, int pairs, int vectors) {
    VEC_UNROLL
    for (int row = 0; row < 2 * pairs; row += 2) {
        VEC_UNROLL
        for (int v = 0; v < vectors; v++) {
            const int64x2_t upper = (int64x2_t)sums->at[row][v];
            const int64x2_t lower = (int64x2_t)sums->at[row + 1][v];
            sums->at[row][v] = (tile_vector)vzip1q_s64(upper, lower);
            sums->at[row + 1][v] = (tile_vector)vzip2q_s64(upper, lower);
        }
    }
}

/* One step alone is followed by zeros. */
VEC_INLINE int32x2_t load_words(const char *address, int steps) {
    uint64_t words = 0;
    memcpy(&words, address, (size_t)(steps * OPT_WORD_BYTES));
    return vcreate_s32(words);
}

VEC_INLINE void add_steps(tile_sums *sums, const opt_strip *strip, int64_t step, int steps,
                          int rows, int vectors) {
    const char *first = strip->rows + step * OPT_WORD_BYTES;
    const int32_t *panel = strip->panel + step * OPT_PANEL_COLUMNS;
    vs32 pairs[ROWS / 2];
    VEC_UNROLL
    for (int row = 0; row < rows; row += 2) {
        const int32x2_t upper = load_words(first + row * strip->row_pitch, steps);
        pairs[row / 2] = vcombine_s32(
            upper,
            row + 1 < rows ? load_words(first + (row + 1) * strip->row_pitch, steps) : upper);
    }
    VEC_UNROLL
    for (int64_t v = 0; v < vectors; v++) {
        vs32 columns[2];
        if (steps == 1) {
            vs32_interleave(vs32_load(panel + v * VEC_LANES), vs32_zero(), columns);
        } else {
            columns[0] = vs32_load(panel + 2 * v * VEC_LANES);
            columns[1] = vs32_load(panel + (2 * v + 1) * VEC_LANES);
        }
        VEC_UNROLL
        for (int row = 0; row < rows; row += 2) {
            sums->at[row][v] = multiply_add(sums->at[row][v], pairs[row / 2], columns[0]);
            sums->at[row + 1][v] = multiply_add(sums->at[row + 1][v], pairs[row / 2], columns[1]);
        }
    }
}

/* An odd last row pairs with itself. */
VEC_INLINE void add_products(tile_sums *sums, const opt_strip *strip, int rows, int vectors) {
    VEC_UNROLL
    for (int v = 0; v < vectors * (rows % 2); v++) {
        sums->at[rows][v] = sums->at[rows - 1][v];
    }
    swap_halves(sums, (rows + 1) / 2, vectors);
    for (int64_t step = 0; step + 1 < strip->steps; step += 2) {
        add_steps(sums, strip, step, 2, rows, vectors);
    }
    if (strip->steps % 2) {
        add_steps(sums, strip, strip->steps - 1, 1, rows, vectors);
    }
    swap_halves(sums, (rows + 1) / 2, vectors);
}

#endif

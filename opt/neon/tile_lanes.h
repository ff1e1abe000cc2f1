/* The loop of a tile that loads four words of each row at once, and multiplies by their lanes. Five
 * rows take 20 registers of sums, five of rows and four of columns.
 *
 * A tile's file defines tile_vector and tile_columns, includes this in place of tile_loop.h, and
 * defines the two functions below. */
#ifndef OPT_NEON_TILE_LANES_H
#define OPT_NEON_TILE_LANES_H

enum { ROWS = 5 };

#include "opt/gemm/tile_loop.h"

/* Of a panel, for each word of a row. */
#ifndef STEP_WORDS
#define STEP_WORDS OPT_PANEL_COLUMNS
#endif

/* One step of the panel, in the form that multiply_add takes. */
VEC_INLINE tile_columns load_columns(const int32_t *step);
VEC_INLINE tile_vector multiply_add(tile_vector sums, const tile_columns *columns, int vector,
                                    tile_vector row, int lane);

/* Calls an intrinsic that takes only a literal lane. */
#define BY_LANE(lane, scale, offset, intrinsic, ...)                                               \
    ((lane) == 0   ? intrinsic(__VA_ARGS__, (offset))                                              \
     : (lane) == 1 ? intrinsic(__VA_ARGS__, (scale) + (offset))                                    \
     : (lane) == 2 ? intrinsic(__VA_ARGS__, 2 * (scale) + (offset))                                \
                   : intrinsic(__VA_ARGS__, 3 * (scale) + (offset)))

/* Adds `count` steps, which is 1 or a whole vector of them. */
VEC_INLINE void add_steps(tile_sums *sums, const char **next_words, const int32_t **panel,
                          int count, int rows, int vectors) {
    tile_vector words[ROWS];
    VEC_UNROLL
    for (int row = 0; row < rows; row++) {
        words[row] = count == 1 ? word_at(next_words[row]) : vector_at(next_words[row]);
        next_words[row] += count * OPT_WORD_BYTES;
    }
    VEC_UNROLL
    for (int lane = 0; lane < count; lane++) {
        const tile_columns columns = load_columns(*panel);
        *panel += STEP_WORDS;
        VEC_HIDE(*panel);
        VEC_UNROLL
        for (int row = 0; row < rows; row++) {
            VEC_UNROLL
            for (int v = 0; v < vectors; v++) {
                sums->at[row][v] = multiply_add(sums->at[row][v], &columns, v, words[row], lane);
            }
        }
    }
}

VEC_INLINE void add_products(tile_sums *sums, const opt_strip *strip, int rows, int vectors) {
    const char *next_words[ROWS];
    VEC_UNROLL
    for (int row = 0; row < rows; row++) {
        next_words[row] = strip->rows + row * strip->row_pitch;
    }
    const int32_t *panel = strip->panel;
    const int32_t *whole = panel + (strip->steps & -VEC_LANES) * STEP_WORDS;
    const int32_t *end = panel + strip->steps * STEP_WORDS;
    while (panel != whole) {
        add_steps(sums, next_words, &panel, VEC_LANES, rows, vectors);
    }
    while (panel != end) {
        add_steps(sums, next_words, &panel, 1, rows, vectors);
    }
}

#endif

/* Cuts a strip into register tiles. A tile's file defines ROWS, which is 4 to 6, and the type
 * tile_vector, then includes this and defines add_products. Its kernel is multiply_strip. */
#ifndef OPT_GEMM_TILE_LOOP_H
#define OPT_GEMM_TILE_LOOP_H

#include "opt/gemm/tile.h"

/* A tile is one panel wide, or two if a panel is only one vector. */
enum {
    LANES = sizeof(tile_vector) / OPT_WORD_BYTES,
    PANEL_VECTORS = OPT_PANEL_COLUMNS / LANES,
    VECTORS = PANEL_VECTORS > 1 ? PANEL_VECTORS : 2,
    COLUMNS = VECTORS * LANES
};

typedef struct {
    tile_vector at[ROWS][VECTORS / 2 * 3];
} tile_sums;

/* Adds all the steps to `rows` by `vectors` of the sums. Both are constants. */
VEC_INLINE void add_products(tile_sums *sums, const opt_strip *strip, int rows, int vectors);

/* Rows of bytes need not be aligned to their words. */
typedef tile_vector loose_vector __attribute__((aligned(1), may_alias));

VEC_INLINE tile_vector vector_at(const void *address) {
    return *(const loose_vector *)address;
}

/* The word in every lane. */
VEC_INLINE tile_vector word_at(const char *address) {
    typedef int32_t words __attribute__((vector_size(sizeof(tile_vector))));
    int32_t word;
    memcpy(&word, address, sizeof word);
    return (tile_vector)((words){0} + word);
}

VEC_INLINE void store_sums(int32_t *to, tile_vector sums, int spare_lanes) {
    if (spare_lanes > 0) {
        vs32 words;
        memcpy(&words, &sums, sizeof words);
        vs32_store_part(to, words, VEC_LANES - spare_lanes);
    } else {
        *(loose_vector *)to = sums;
    }
}

/* Takes one tile off the strip. */
VEC_INLINE void multiply_tile(opt_strip *strip, int rows, int vectors) {
    tile_sums sums;
    VEC_UNROLL
    for (int row = 0; row < rows; row++, strip->start += strip->start_pitch) {
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            sums.at[row][v] = vector_at(strip->start + v * LANES);
        }
    }
    add_products(&sums, strip, rows, vectors);
    VEC_UNROLL
    for (int row = 0; row < rows; row++, strip->sums += strip->sums_pitch) {
        VEC_UNROLL
        for (int64_t v = 0; v < vectors; v++) {
            store_sums(strip->sums + v * LANES, sums.at[row][v],
                       v == vectors - 1 ? strip->spare_columns : 0);
        }
    }
    strip->rows += rows * strip->row_pitch;
    strip->row_count -= rows;
}

VEC_INLINE void multiply_tiles(opt_strip strip, int tallest, int vectors) {
    /* A very short tile waits on its own sums, so the last two share their rows evenly. */
    while (strip.row_count > tallest + tallest / 2 || strip.row_count == tallest) {
        multiply_tile(&strip, tallest, vectors);
    }
    while (strip.row_count > 0) {
        const int64_t rows =
            strip.row_count > tallest ? (strip.row_count + 1) / 2 : strip.row_count;
        if (tallest > 5 && rows == 5) {
            multiply_tile(&strip, tallest - 1, vectors);
        } else if (tallest > 4 && rows == 4) {
            multiply_tile(&strip, 4, vectors);
        } else if (rows == 3) {
            multiply_tile(&strip, 3, vectors);
        } else if (rows == 2) {
            multiply_tile(&strip, 2, vectors);
        } else {
            multiply_tile(&strip, 1, vectors);
        }
    }
}

/* As a constant, the spare columns cost nothing. */
VEC_INLINE opt_strip untrimmed(opt_strip strip) {
    strip.spare_columns = 0;
    return strip;
}

static void multiply_strip(const opt_strip *strip) {
    if (strip->halves == 1) {
        multiply_tiles(untrimmed(*strip), ROWS, VECTORS / 2);
    } else {
        multiply_tiles(untrimmed(*strip), ROWS, VECTORS);
    }
}

#endif

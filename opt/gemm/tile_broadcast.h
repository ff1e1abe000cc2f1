/* The loop of a tile that spreads each word of a row over a vector. Its file includes this in place
 * of tile_loop.h, and defines multiply_add. */
#ifndef OPT_GEMM_TILE_BROADCAST_H
#define OPT_GEMM_TILE_BROADCAST_H

#include "opt/gemm/tile_loop.h"

VEC_INLINE tile_vector multiply_add(tile_vector sums, tile_vector row, tile_vector columns);

VEC_INLINE void add_products(tile_sums *sums, const opt_strip *strip, int rows, int vectors) {
    const int32_t *panel = strip->panel;
    const int64_t length = strip->steps * OPT_WORD_BYTES;
    const int64_t panels_ahead = vectors == VECTORS ? COLUMNS / OPT_PANEL_COLUMNS : 0;
    /* The rows of an output are too far apart for the processor to foresee. */
    VEC_UNROLL
    for (int row = 0; row < rows; row++) {
        __builtin_prefetch(strip->sums + row * strip->sums_pitch, 1);
    }
    _Pragma("GCC unroll 2") for (int64_t at = 0; at < length; at += OPT_WORD_BYTES) {
        VEC_UNROLL
        for (int row = 0; row < rows; row++) {
            const tile_vector word = word_at(strip->rows + row * strip->row_pitch + at);
            VEC_UNROLL
            for (int64_t v = 0; v < vectors; v++) {
                const int64_t column =
                    v / PANEL_VECTORS * strip->panel_pitch + v % PANEL_VECTORS * LANES;
                sums->at[row][v] = multiply_add(sums->at[row][v], word, vector_at(panel + column));
            }
        }
        /* Weights that are used by few rows would otherwise arrive late. */
        VEC_UNROLL
        for (int64_t i = 0; i < panels_ahead; i++) {
            __builtin_prefetch(panel + strip->next_panel + i * strip->panel_pitch, 0, 2);
        }
        panel += OPT_PANEL_COLUMNS;
    }
}

#endif

/* The loop of a tile that spreads each word of a row over the columns. Its file includes this in
 * place of tile_sve_loop.h, and defines multiply_add. Its kernel is multiply_strip. */
#ifndef OPT_SVE_TILE_BROADCAST_H
#define OPT_SVE_TILE_BROADCAST_H

#include "opt/gemm/tile_sve_loop.h"

/* The bytes of an element of a panel, and those from one step of a row to the next. */
#ifndef COLUMN_BYTES
#define COLUMN_BYTES OPT_WORD_BYTES
#endif
#ifndef STEP_PITCH
#define STEP_PITCH(strip) OPT_WORD_BYTES
#endif

VEC_INLINE TILE_VECTOR multiply_add(TILE_VECTOR sums, vs32 row, vs32 columns);

VEC_INLINE void add_products(tile_form form, TILE_VECTOR *const *sums, const opt_strip *strip) {
    for (int64_t step = 0; step < strip->steps; step += steps_at_once(form)) {
        const int64_t count = opt_min(strip->steps - step, steps_at_once(form));
        const int64_t lanes = form.is_deep ? count * OPT_PANEL_COLUMNS : VEC_LANES;
        VEC_ARRAY(vs32, columns, MOST_VECTORS);
        VEC_UNROLL
        for (int v = 0; v < form.vectors; v++) {
            char *first =
                (char *)strip->panel + (step * OPT_PANEL_COLUMNS + v * VEC_LANES) * COLUMN_BYTES;
            *columns[v] =
                opt_lanes_load_bits(COLUMN_BYTES, (opt_lanes){first, COLUMN_BYTES, lanes});
        }
        VEC_UNROLL
        for (int row = 0; row < form.rows; row++) {
            const char *first = strip->rows + row * strip->row_pitch + step * STEP_PITCH(strip);
            const vs32 words = spread_words(form, first, STEP_PITCH(strip), count);
            VEC_UNROLL
            for (int v = 0; v < form.vectors; v++) {
                TILE_VECTOR *sum = sums[row * form.vectors + v];
                *sum = multiply_add(*sum, words, *columns[v]);
            }
        }
    }
}

static void multiply_strip(const opt_strip *strip) {
    multiply_as((tile_form){0}, strip);
}

#endif

/* Cuts a strip into register tiles, at any vector length.
 *
 * Up to 512 bits, a step of a panel fills one to four vectors, and a predicate covers half a panel.
 * A longer vector takes several steps side by side, whose sums are added at the end.
 *
 * A tile's file defines TILE_VECTOR as vf32 or vs32 and tile_word as its lane. Then it includes
 * this, and defines add_products. */
#ifndef OPT_GEMM_TILE_SVE_LOOP_H
#define OPT_GEMM_TILE_SVE_LOOP_H

#include "opt/core/lanes.h"
#include "opt/core/sizes.h"
#include "opt/gemm/tile.h"

enum { ROWS = 6 };
#define MOST_VECTORS 4
#define MOST_SUMS 24

/* Always a constant. */
typedef struct {
    int rows, vectors;
    bool is_deep;       /* A vector holds several steps. */
    plumb_dtype narrow; /* This and the terms are for a narrow tile. */
    int terms;
} tile_form;

/* Adds all the steps to the sums, which lie row after row. */
VEC_INLINE void add_products(tile_form form, TILE_VECTOR *const *sums, const opt_strip *strip);

VEC_INLINE int64_t steps_at_once(tile_form form) {
    return form.is_deep ? VEC_LANES / OPT_PANEL_COLUMNS : 1;
}

/* In a deep vector, the step that each lane belongs to. */
VEC_INLINE vs32 steps_of_lanes(void) {
    return vs32_shift_right(vs32_lane_numbers(), __builtin_ctz(OPT_PANEL_COLUMNS));
}

/* A row's words for `count` steps, each in the lanes of its step. Other lanes are 0. */
VEC_INLINE vs32 spread_words(tile_form form, const char *first, int64_t pitch, int64_t count) {
    if (form.is_deep) {
        const opt_lanes words = {(char *)first, pitch, count};
        return vs32_permute(opt_lanes_load_bits(OPT_WORD_BYTES, words), steps_of_lanes());
    }
    int32_t word;
    memcpy(&word, first, sizeof word);
    return vs32_splat(word);
}

VEC_INLINE TILE_VECTOR add_steps_together(TILE_VECTOR sums) {
    for (int64_t half = VEC_LANES / 2; half >= OPT_PANEL_COLUMNS; half /= 2) {
        sums = svadd_x(vmask_all(), sums, svtbl(sums, svindex_u32((uint32_t)half, 1)));
    }
    return sums;
}

/* Takes tiles off the strip for as long as that many rows are left. */
VEC_INLINE void multiply_tiles(tile_form form, int rows, opt_strip *strip) {
    const vmask columns = vmask_first(strip->halves * OPT_PANEL_COLUMNS / 2);
    form.rows = rows;
    for (; strip->row_count >= rows; strip->row_count -= rows) {
        VEC_ARRAY(TILE_VECTOR, sums, MOST_SUMS);
        VEC_UNROLL
        for (int row = 0; row < rows; row++, strip->start += strip->start_pitch) {
            VEC_UNROLL
            for (int v = 0; v < form.vectors; v++) {
                *sums[row * form.vectors + v] =
                    svld1_vnum(columns, (const tile_word *)strip->start, v);
            }
        }
        add_products(form, sums, strip);
        VEC_UNROLL
        for (int row = 0; row < rows; row++, strip->sums += strip->sums_pitch) {
            VEC_UNROLL
            for (int v = 0; v < form.vectors; v++) {
                const TILE_VECTOR sum = *sums[row * form.vectors + v];
                svst1_vnum(columns, (tile_word *)strip->sums, v,
                           form.is_deep ? add_steps_together(sum) : sum);
            }
        }
        strip->rows += rows * strip->row_pitch;
    }
}

VEC_INLINE void multiply_rows(tile_form form, int vectors, bool is_deep, opt_strip strip) {
    form.vectors = vectors;
    form.is_deep = is_deep;
    multiply_tiles(form, ROWS, &strip);
    multiply_tiles(form, 2, &strip);
    multiply_tiles(form, 1, &strip);
}

VEC_INLINE void multiply_as(tile_form form, const opt_strip *strip) {
    const int64_t columns = strip->halves * OPT_PANEL_COLUMNS / 2;
    if (VEC_LANES > OPT_PANEL_COLUMNS) {
        multiply_rows(form, 1, true, *strip);
    } else if (columns <= VEC_LANES) {
        multiply_rows(form, 1, false, *strip);
    } else if (columns == 2 * VEC_LANES) {
        multiply_rows(form, 2, false, *strip);
    } else {
        multiply_rows(form, MOST_VECTORS, false, *strip);
    }
}

#endif

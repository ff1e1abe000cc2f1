/* The loop of the narrow tiles on NEON and AVX2. Include opt/gemm/tile_narrow.h.
 *
 * A tile is two vectors wide and as tall as the registers allow, since the widening is shared by
 * its rows. With one or two rows it keeps several sums for each, so as not to wait on them. With
 * many, the panel is widened once, for the f32 tile. */
#ifndef OPT_GEMM_TILE_NARROW_LOOP_H
#define OPT_GEMM_TILE_NARROW_LOOP_H

#include "opt/core/floats.h"
#include "opt/core/sizes.h"
#include "opt/gemm/tile.h"

enum { VECTORS = 2, TALLEST = VEC_REGISTERS == 32 ? 10 : 6, SPARE_ROWS = 4, MANY_ROWS = 24 };

/* Always a constant. */
typedef struct {
    plumb_dtype dtype; /* For integers, any of their width. */
    int terms;
} coding;

typedef struct {
    vf32 at[TALLEST][VECTORS];
} tile_sums;

/* Where a tile has got to. Both pointers are to the panel's first column. */
typedef struct {
    const char *rows;
    int64_t row_pitch, column;
    const int32_t *terms, *step;
} cursor;

/* The weights that one field of a step holds, for the vector of columns from `column` on. */
VEC_INLINE vf32 widen(coding how, cursor at, int field, int64_t column) {
    if (how.dtype == PLUMB_F16) {
        return vf32_load_f16((const uint16_t *)at.step + (int64_t)field * OPT_PANEL_COLUMNS +
                             column);
    }
    const int bits = opt_dtype_bits(how.dtype);
    const vs32 words = vs32_load(at.step + column);
    const float *scales = (const float *)at.terms + column;
    if (opt_dtype_is_float(how.dtype)) {
        const vf32 values = opt_decode(how.dtype, vs32_shift_right(words, field * bits));
        return how.terms > 0 ? vf32_mul(values, vf32_load(scales)) : values;
    }
    if (how.terms < OPT_ALL_TERMS) {
        return vf32_mul(vf32_from_s32(vs32_signed_field(words, field * bits, bits)),
                        vf32_load(scales));
    }
    const vs32 centred = vs32_sub(vs32_field(words, field * bits, bits),
                                  vs32_load(at.terms + OPT_ZERO_POINTS_AT + column));
    return vf32_fma(vf32_from_s32(centred), vf32_load(scales), vf32_load(scales + OPT_OFFSETS_AT));
}

/* Adds one depth to `rows` of the sums, from `first` on. */
VEC_INLINE void add_field(coding how, tile_sums *sums, cursor at, int field, int first, int rows) {
    const vf32 weights[VECTORS] = {widen(how, at, field, at.column),
                                   widen(how, at, field, at.column + VEC_LANES)};
    VEC_UNROLL_LONG
    for (int row = 0; row < rows; row++) {
        const vf32 value = vf32_splat(((const float *)(at.rows + row * at.row_pitch))[field]);
        VEC_UNROLL
        for (int v = 0; v < VECTORS; v++) {
            sums->at[first + row][v] = vf32_fma(value, weights[v], sums->at[first + row][v]);
        }
    }
}

/* How many sums a tile keeps for each of its rows. */
VEC_INLINE int copies_of(int rows) {
    return rows < SPARE_ROWS ? SPARE_ROWS / rows : 1;
}

VEC_INLINE void add_products(coding how, tile_sums *sums, const opt_strip *strip, int64_t column,
                             int rows) {
    const int fields = 32 / opt_dtype_bits(how.dtype);
    const int64_t group = strip->group > 0 ? strip->group : strip->steps;
    cursor at = {strip->rows, strip->row_pitch, column, .step = strip->panel};
    for (int64_t left = strip->steps; left > 0; left -= group) {
        const int64_t depth = left < group ? left : group;
        at.terms = at.step;
        at.step += (int64_t)how.terms * OPT_PANEL_COLUMNS;
        for (const int32_t *end = at.step + depth / fields * OPT_PANEL_COLUMNS; at.step != end;) {
            __builtin_prefetch(at.step + strip->next_panel, 0, 2);
            VEC_UNROLL_LONG
            for (int field = 0; field < fields; field++) {
                add_field(how, sums, at, field, field % copies_of(rows) * rows, rows);
            }
            at.step += OPT_PANEL_COLUMNS;
            at.rows += fields * OPT_WORD_BYTES;
        }
        for (int field = 0; field < depth % fields; field++) {
            add_field(how, sums, at, field, 0, rows);
        }
        at.step += depth % fields > 0 ? OPT_PANEL_COLUMNS : 0;
        at.rows += depth % fields * OPT_WORD_BYTES;
    }
}

VEC_INLINE void multiply_tile(coding how, const opt_strip *strip, int64_t column, int rows) {
    tile_sums sums;
    VEC_UNROLL_LONG
    for (int row = 0; row < rows * copies_of(rows); row++) {
        VEC_UNROLL
        for (int64_t v = 0; v < VECTORS; v++) {
            const int64_t start = row * strip->start_pitch + column + v * VEC_LANES;
            sums.at[row][v] =
                row < rows ? vf32_from_bits(vs32_load(strip->start + start)) : vf32_zero();
        }
    }
    add_products(how, &sums, strip, column, rows);
    VEC_UNROLL_LONG
    for (int row = rows * copies_of(rows) - 1; row >= 0; row--) {
        VEC_UNROLL
        for (int64_t v = 0; v < VECTORS; v++) {
            if (row >= rows) {
                sums.at[row - rows][v] = vf32_add(sums.at[row - rows][v], sums.at[row][v]);
            } else {
                vs32_store(strip->sums + row * strip->sums_pitch + column + v * VEC_LANES,
                           vf32_bits(sums.at[row][v]));
            }
        }
    }
}

/* Takes tiles off the strip for as long as that many rows are left. */
VEC_INLINE void multiply_tiles(coding how, opt_strip *strip, int rows) {
    const int64_t columns = strip->halves * OPT_PANEL_COLUMNS / 2;
    for (; strip->row_count >= rows; strip->row_count -= rows) {
        for (int64_t column = 0; column < columns; column += (int64_t)VECTORS * VEC_LANES) {
            multiply_tile(how, strip, column, rows);
        }
        strip->rows += rows * strip->row_pitch;
        strip->start += rows * strip->start_pitch;
        strip->sums += rows * strip->sums_pitch;
    }
}

VEC_INLINE void widen_step(coding how, cursor at, int fields, float *values) {
    VEC_UNROLL_LONG
    for (int field = 0; field < fields; field++, values += OPT_PANEL_COLUMNS) {
        vf32_store(values + at.column, widen(how, at, field, at.column));
    }
}

VEC_INLINE void multiply_widened(coding how, opt_strip strip) {
    const int fields = 32 / opt_dtype_bits(how.dtype);
    const int64_t group = strip.group > 0 ? strip.group : strip.steps;
    /* A last step is widened whole. */
    _Alignas(64) float values[(OPT_GEMM_BLOCK_STEPS + OPT_BIT_PAIRS) * OPT_PANEL_COLUMNS];
    cursor at = {.step = strip.panel};
    for (int64_t first = 0; first < strip.steps; first += group) {
        at.terms = at.step;
        at.step += (int64_t)how.terms * OPT_PANEL_COLUMNS;
        for (int64_t k = first; k < opt_min(first + group, strip.steps); k += fields) {
            __builtin_prefetch(at.step + strip.next_panel, 0, 2);
            for (at.column = 0; at.column < OPT_PANEL_COLUMNS; at.column += VEC_LANES) {
                widen_step(how, at, fields, values + k * OPT_PANEL_COLUMNS);
            }
            at.step += OPT_PANEL_COLUMNS;
        }
    }
    strip.panel = (const int32_t *)values;
    strip.next_panel = 0;
    opt_tile_f32.multiply(&strip);
}

VEC_INLINE void multiply_narrow(plumb_dtype dtype, int terms, const opt_strip *whole) {
    const coding how = {dtype, terms};
    opt_strip strip = *whole;
    if (strip.row_count >= MANY_ROWS) {
        multiply_widened(how, strip);
        return;
    }
    multiply_tiles(how, &strip, TALLEST);
    multiply_tiles(how, &strip, SPARE_ROWS);
    multiply_tiles(how, &strip, 2);
    multiply_tiles(how, &strip, 1);
}

#endif

/* The loop of the narrow tiles on SVE. Include opt/gemm/tile_narrow.h. */
#ifndef OPT_GEMM_TILE_SVE_NARROW_H
#define OPT_GEMM_TILE_SVE_NARROW_H

#define TILE_VECTOR vf32
typedef float tile_word;

#include "opt/gemm/tile_sve_loop.h"

enum { TALLEST = ROWS };

/* The columns' words in a step. A deep vector repeats them. */
VEC_INLINE vs32 load_step(tile_form form, const int32_t *step, int vector) {
    if (!form.is_deep) {
        return vs32_load(step + vector * VEC_LANES);
    }
    return vs32_permute(vs32_load_part(step, OPT_PANEL_COLUMNS),
                        vs32_and(vs32_lane_numbers(), vs32_splat(OPT_PANEL_COLUMNS - 1)));
}

/* The fields of `count` depths from `depth` on, in the lowest bits of their lanes. */
VEC_INLINE vs32 load_fields(tile_form form, const int32_t *words, int64_t depth, int64_t count,
                            int vector) {
    const int bits = opt_dtype_bits(form.narrow);
    const int fields = 32 / bits;
    const int32_t *step = words + (uint64_t)depth / fields * OPT_PANEL_COLUMNS;
    const int field = (int)(depth & (fields - 1));
    if (!form.is_deep) {
        return vs32_shift_right(load_step(form, step, vector), field * bits);
    }
    const vs32 own = vs32_add(steps_of_lanes(), vs32_splat(field));
    const vs32 sources = vs32_add(
        vs32_mul(vs32_shift_right(own, __builtin_ctz(fields)), vs32_splat(OPT_PANEL_COLUMNS)),
        vs32_and(vs32_lane_numbers(), vs32_splat(OPT_PANEL_COLUMNS - 1)));
    const vs32 shifts = vs32_mul(vs32_and(own, vs32_splat(fields - 1)), vs32_splat(bits));
    const vs32 loaded = vs32_load_part(step, opt_ceil_div(count, fields) * OPT_PANEL_COLUMNS);
    return svasr_x(vmask_all(), vs32_permute(loaded, sources), svreinterpret_u32(shifts));
}

VEC_INLINE vf32 widen(tile_form form, vs32 fields, const int32_t *terms, int vector) {
    const int bits = opt_dtype_bits(form.narrow);
    if (form.terms == 0) {
        return opt_decode(form.narrow, fields);
    }
    const vf32 scales = vf32_from_bits(load_step(form, terms, vector));
    if (opt_dtype_is_float(form.narrow)) {
        return vf32_mul(opt_decode(form.narrow, fields), scales);
    }
    if (form.terms < OPT_ALL_TERMS) {
        return vf32_mul(vf32_from_s32(vs32_signed_field(fields, 0, bits)), scales);
    }
    const vs32 centred =
        vs32_sub(vs32_field(fields, 0, bits), load_step(form, terms + OPT_ZERO_POINTS_AT, vector));
    return vf32_fma(vf32_from_s32(centred), scales,
                    vf32_from_bits(load_step(form, terms + OPT_OFFSETS_AT, vector)));
}

VEC_INLINE void add_group(tile_form form, vf32 *const *sums, const char *rows, int64_t row_pitch,
                          const int32_t *terms, int64_t length) {
    const int32_t *words = terms + (int64_t)form.terms * OPT_PANEL_COLUMNS;
    for (int64_t depth = 0; depth < length; depth += steps_at_once(form)) {
        const int64_t count = opt_min(length - depth, steps_at_once(form));
        VEC_ARRAY(vf32, weights, MOST_VECTORS);
        VEC_UNROLL
        for (int v = 0; v < form.vectors; v++) {
            *weights[v] = widen(form, load_fields(form, words, depth, count, v), terms, v);
        }
        /* Past the group, a field may stand for an infinity. */
        const vmask inside = form.is_deep ? vmask_first(count * OPT_PANEL_COLUMNS) : vmask_all();
        VEC_UNROLL
        for (int row = 0; row < form.rows; row++) {
            const char *first = rows + row * row_pitch + depth * OPT_WORD_BYTES;
            const vf32 values = vf32_from_bits(spread_words(form, first, OPT_WORD_BYTES, count));
            VEC_UNROLL
            for (int v = 0; v < form.vectors; v++) {
                vf32 *sum = sums[row * form.vectors + v];
                *sum = svmla_m(inside, *sum, values, *weights[v]);
            }
        }
    }
}

VEC_INLINE void add_products(tile_form form, vf32 *const *sums, const opt_strip *strip) {
    const int fields = 32 / opt_dtype_bits(form.narrow);
    const int64_t group = strip->group > 0 ? strip->group : strip->steps;
    const int32_t *terms = strip->panel;
    for (int64_t first = 0; first < strip->steps; first += group) {
        add_group(form, sums, strip->rows + first * OPT_WORD_BYTES, strip->row_pitch, terms,
                  opt_min(strip->steps - first, group));
        terms += (form.terms + opt_ceil_div(group, fields)) * OPT_PANEL_COLUMNS;
    }
}

VEC_INLINE void multiply_narrow(plumb_dtype dtype, int terms, const opt_strip *strip) {
    multiply_as((tile_form){.narrow = dtype, .terms = terms}, strip);
}

#endif

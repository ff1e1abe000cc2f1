/* Packs columns that keep the width of their type. tile.h has the layout. */
#include "opt/gemm/pack.h"

#include "opt/gemm/square.h"

enum { WORD_BITS = 32 };

/* The terms of one group, for every line of a block. */
typedef struct {
    float scales[OPT_MOST_NARROW_COLUMNS], offsets[OPT_MOST_NARROW_COLUMNS];
    int32_t zero_points[OPT_MOST_NARROW_COLUMNS];
} group_terms;

/* What inverts the top bit of a field. */
static int32_t flip_of(const opt_packing *how, plumb_dtype dtype) {
    const bool wants_signed = how->terms < OPT_ALL_TERMS && !how->unsigned_codes;
    const bool flips = !opt_dtype_is_float(dtype) && opt_dtype_is_signed(dtype) != wants_signed;
    return flips << (opt_dtype_bits(dtype) - 1);
}

static void find_terms(const opt_matrix *matrix, opt_range lines, int64_t depth, group_terms *to) {
    const opt_sheet first = opt_matrix_sheet(matrix, (opt_range[]){lines, {depth, depth + 1}});
    int64_t count = opt_range_length(lines);
    const opt_run run =
        opt_source_run(first.source, first.origin.address, first.strides[OPT_SIDE_LINES], &count);
    opt_run_scales(&run, count, (opt_scale_lists){to->scales, to->zero_points, to->offsets});
}

/* For one vector of columns, of which only `lanes` exist. */
static void write_terms(int terms, const group_terms *from, int64_t line, int64_t lanes,
                        int32_t flip, int32_t *words) {
    vf32_store((float *)words, vf32_load_part(from->scales + line, lanes));
    if (terms == OPT_ALL_TERMS) {
        vs32_store(words + OPT_ZERO_POINTS_AT,
                   vs32_add(vs32_load_part(from->zero_points + line, lanes), vs32_splat(flip)));
        vf32_store((float *)words + OPT_OFFSETS_AT, vf32_load_part(from->offsets + line, lanes));
    }
}

/* The fields of a word that lie past the group are never used. */
VEC_INLINE void write_words(int bits, const opt_block *block, int64_t line, opt_range depth,
                            int32_t flip, int32_t *words) {
    const int fields = WORD_BITS / bits;
    const int at_once = fields > VEC_LANES ? fields : VEC_LANES;
    const vs32 flips = vs32_splat((int32_t)(UINT32_MAX / ((1U << bits) - 1) * (uint32_t)flip));
    for (int64_t k = depth.begin; k < depth.end; k += at_once) {
        vs32 values[WORD_BITS / 2];
        VEC_UNROLL
        for (int i = 0; i < at_once; i += VEC_LANES) {
            opt_read_square_or_zeros((bits + 7) / 8, block, (int64_t[]){line, k + i}, values + i);
        }
        VEC_UNROLL
        for (int i = 0; i < at_once; i += fields) {
            if (k + i < depth.end) {
                vs32_store(words, vs32_xor(opt_join_fields(fields, values + i), flips));
                words += OPT_PANEL_COLUMNS;
            }
        }
    }
}

static void write_group(int bits, const opt_block *block, int64_t line, opt_range depth,
                        int32_t flip, int32_t *words) {
    if (bits == 2) {
        write_words(2, block, line, depth, flip, words);
    } else if (bits == 4) {
        write_words(4, block, line, depth, flip, words);
    } else if (bits == 8) {
        write_words(8, block, line, depth, flip, words);
    } else {
        write_words(16, block, line, depth, flip, words);
    }
}

int64_t opt_narrow_steps(const opt_packing *how, int64_t depth) {
    const int64_t group = how->group > 0 ? how->group : opt_max(depth, 1);
    const int64_t rest = depth % group;
    return depth / group * (how->terms + opt_ceil_div(group, how->format)) +
           (rest > 0 ? how->terms + opt_ceil_div(rest, how->format) : 0);
}

void opt_pack_narrow(const opt_packing *how, const opt_block *block, const opt_matrix *matrix,
                     const opt_range part[2], opt_packed to) {
    const int64_t lines = block->lengths[OPT_SIDE_LINES];
    const opt_range all = {0, block->lengths[OPT_SIDE_DEPTH]};
    const int64_t group = how->group > 0 ? how->group : all.end;
    const int32_t flip = flip_of(how, matrix->origin.dtype);
    group_terms terms;
    for (int64_t k = 0; k < all.end; k += group) {
        if (how->terms > 0) {
            find_terms(matrix, part[OPT_SIDE_LINES], part[OPT_SIDE_DEPTH].begin + k, &terms);
        }
        const int64_t start = opt_narrow_steps(how, k) * OPT_PANEL_COLUMNS;
        for (int64_t line = 0; line < opt_size_round_up(lines, OPT_PANEL_COLUMNS);
             line += VEC_LANES) {
            const int64_t column = line % OPT_PANEL_COLUMNS;
            int32_t *words = (int32_t *)(to.address + (line - column) * to.pitch) + start + column;
            if (how->terms > 0) {
                write_terms(how->terms, &terms, line, opt_clamp(lines - line, 0, VEC_LANES), flip,
                            words);
            }
            write_group(WORD_BITS / (int)how->format, block, line,
                        opt_range_within(k, k + group, all), flip,
                        words + (int64_t)how->terms * OPT_PANEL_COLUMNS);
        }
    }
}

void opt_pack_halves_in_order(const opt_block *block, opt_packed to) {
    const int64_t depth = opt_size_round_up(block->lengths[OPT_SIDE_DEPTH], OPT_HALF_WORDS);
    const int64_t lines = opt_size_round_up(block->lengths[OPT_SIDE_LINES], OPT_PANEL_COLUMNS);
    for (int64_t k = 0; k < depth; k += VEC_LANES) {
        for (int64_t line = 0; line < lines; line += VEC_LANES) {
            const int64_t column = line % OPT_PANEL_COLUMNS;
            int16_t *halves = (int16_t *)(to.address + (line - column) * to.pitch) + column;
            vs32 values[VEC_LANES];
            opt_read_square_or_zeros(sizeof *halves, block, (int64_t[]){line, k}, values);
            VEC_UNROLL
            for (int i = 0; i < VEC_LANES; i++) {
                if (k + i < depth) {
                    vs32_store_s16(halves + (k + i) * OPT_PANEL_COLUMNS, values[i]);
                }
            }
        }
    }
}

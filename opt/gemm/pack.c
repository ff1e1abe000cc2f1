#include "opt/gemm/pack.h"

/* Up to one vector of a block's lines, and their place in a panel. */
typedef struct {
    vs32 zero_points; /* In the signed range. */
    int64_t first_line, lines;
    int32_t *words;
    int64_t step_words;
} strip;

/* values[i] gets the strip's lines at `depth` + i, for i below `count`. All else is 0: what lies
 * in the block's margin would add to the sums, or slow the arithmetic if it were denormal. */
VEC_INLINE void read_square(const opt_block *block, const strip *part, int64_t depth, int64_t count,
                            vs32 values[VEC_LANES]) {
    const bool along_depth = block->along == OPT_SIDE_DEPTH;
    const int32_t *corner = along_depth ? block->words + part->first_line * block->pitch + depth
                                        : block->words + depth * block->pitch + part->first_line;
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES; i++) {
        values[i] = vs32_load(corner + i * block->pitch);
    }
    if (along_depth) {
        vs32_transpose(values);
    }
    if (part->lines < VEC_LANES || count < VEC_LANES) {
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            values[i] =
                vs32_select(vmask_first(i < count ? part->lines : 0), values[i], vs32_zero());
        }
    }
}

/* The words that hold the first `format` of the values, the first in their lowest bits. */
VEC_INLINE vs32 join(opt_panel_format format, const vs32 *values, vs32 zero_points) {
    const int bits = 32 / (int)format;
    const vs32 field = vs32_splat((int32_t)(UINT32_MAX >> (32 - bits)));
    vs32 words = vs32_zero();
    VEC_UNROLL
    for (int i = 0; i < (int)format; i++) {
        const vs32 value = format == OPT_PANEL_S8 ? vs32_add(values[i], zero_points) : values[i];
        words = vs32_or(words, vs32_shift_left(vs32_and(value, field), i * bits));
    }
    return words;
}

VEC_INLINE void pack_strip(opt_panel_format format, opt_block block, strip part) {
    const int64_t depth = block.lengths[OPT_SIDE_DEPTH];
    vs32 sums = vs32_zero();
    for (int64_t k = 0; k < depth; k += VEC_LANES) {
        vs32 values[VEC_LANES];
        read_square(&block, &part, k, depth - k, values);
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            sums = vs32_add(sums, values[i]);
            if (i % format == 0 && k + i < depth) {
                vs32_store(part.words, join(format, values + i, part.zero_points));
                part.words += part.step_words;
            }
        }
    }
    if (format == OPT_PANEL_S8) {
        vs32_store(part.words + OPT_PANEL_ZERO_POINTS * part.step_words, part.zero_points);
        vs32_store(part.words + OPT_PANEL_SUMS * part.step_words, sums);
    }
}

static vs32 signed_zero_points(const opt_matrix *matrix, int64_t first_line, int64_t lines) {
    const int32_t *stated = matrix->origin.zero_points;
    const vs32 zero_points = matrix->sides[OPT_SIDE_LINES].has_scales
                                 ? vs32_load_part(stated + first_line, lines)
                                 : vs32_splat(*stated);
    return vs32_add(zero_points, vs32_splat(matrix->origin.dtype == PLUMB_QU8 ? INT8_MIN : 0));
}

void opt_pack(const opt_panels *panels, const opt_block *block, const opt_matrix *matrix,
              int64_t first_line) {
    const int64_t lines = block->lengths[OPT_SIDE_LINES];
    const int64_t panel_words = opt_panel_words(panels, block->lengths[OPT_SIDE_DEPTH]);
    strip part = {.step_words = opt_size_round_up(panels->width, VEC_LANES)};
    int32_t *panel = panels->words;
    for (int64_t start = 0; start < lines; start += panels->width, panel += panel_words) {
        const int64_t end = opt_min(start + panels->width, lines);
        for (part.first_line = start; part.first_line < end; part.first_line += VEC_LANES) {
            part.lines = opt_min(end - part.first_line, VEC_LANES);
            part.words = panel + (part.first_line - start);
            if (panels->format == OPT_PANEL_WORDS) {
                pack_strip(OPT_PANEL_WORDS, *block, part);
            } else if (panels->format == OPT_PANEL_S16) {
                pack_strip(OPT_PANEL_S16, *block, part);
            } else {
                part.zero_points =
                    signed_zero_points(matrix, first_line + part.first_line, part.lines);
                pack_strip(OPT_PANEL_S8, *block, part);
            }
        }
    }
}

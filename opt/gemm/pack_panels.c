/* Packs the columns of a tile. */
#include "opt/gemm/pack.h"

#include "opt/gemm/square.h"
#include "opt/vector/panel.h"

/* The processor does not foresee short rows that lie far apart. */
#define ROWS_AHEAD 8

/* Packs one vector of columns. Answers the sums of their codes. */
VEC_INLINE vs32 pack_columns(opt_word_format format, opt_block block, int64_t line,
                             int32_t *words) {
    const int64_t depth = block.lengths[OPT_SIDE_DEPTH];
    vs32 sums = vs32_zero();
    for (int64_t k = 0; k < depth; k += VEC_LANES) {
        vs32 values[VEC_LANES] = {0};
        if (line < block.lengths[OPT_SIDE_LINES]) {
            opt_read_square(format == OPT_WHOLE_WORDS ? OPT_WORD_BYTES : 1, &block,
                            (int64_t[]){line, k}, OPT_SIDE_LINES, values);
        }
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            sums = vs32_add(sums, values[i]);
            if (i % format == 0 && k + i < depth) {
                vs32_store(words, opt_join_fields(format, values + i));
                words += OPT_PANEL_COLUMNS;
            }
        }
    }
    return sums;
}

/* Where the columns are adjacent words, whole panels are a plain copy of them. */
static void copy_panels(opt_block block, opt_range lines, opt_packed to) {
    for (int64_t k = 0; k < block.lengths[OPT_SIDE_DEPTH]; k++) {
        const char *from = block.address + k * block.pitch;
        char *step = to.address + k * OPT_PANEL_COLUMNS * OPT_WORD_BYTES;
        for (int64_t line = lines.begin; line < lines.end; line += OPT_PANEL_COLUMNS) {
            const int32_t *words = (const int32_t *)from + line;
            __builtin_prefetch((const char *)words + ROWS_AHEAD * block.pitch);
            VEC_UNROLL
            for (int64_t i = 0; i < OPT_PANEL_COLUMNS; i += VEC_LANES) {
                vs32_store((int32_t *)step + i, vs32_load(words + i));
            }
            step += OPT_PANEL_COLUMNS * to.pitch;
        }
    }
}

void opt_pack_words(const opt_block *block, opt_range lines, opt_packed to) {
    const int64_t whole =
        block->along == OPT_SIDE_LINES ? opt_range_length(lines) & -OPT_PANEL_COLUMNS : 0;
    if (whole > 0) {
        copy_panels(*block, (opt_range){lines.begin, lines.begin + whole}, to);
    }
    for (int64_t i = whole; i < opt_size_round_up(opt_range_length(lines), OPT_PANEL_COLUMNS);
         i += VEC_LANES) {
        const int64_t column = i % OPT_PANEL_COLUMNS;
        pack_columns(OPT_WHOLE_WORDS, *block, lines.begin + i,
                     (int32_t *)(to.address + (i - column) * to.pitch) + column);
    }
}

/* One vector of columns of codes, as f32 less their zero points. */
static void pack_values(opt_block block, int64_t line, vs32 zero_points, float *values) {
    const int64_t depth = block.lengths[OPT_SIDE_DEPTH];
    for (int64_t k = 0; k < depth; k += VEC_LANES) {
        vs32 codes[VEC_LANES] = {0};
        if (line < block.lengths[OPT_SIDE_LINES]) {
            opt_read_square(1, &block, (int64_t[]){line, k}, OPT_SIDE_LINES, codes);
        }
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            if (k + i < depth) {
                vf32_store(values + (k + i) * OPT_PANEL_COLUMNS,
                           vf32_from_s32(vs32_sub(codes[i], zero_points)));
            }
        }
    }
}

/* The same for a whole panel of adjacent codes. */
static void widen_panel(opt_block block, int64_t line, const int32_t *zero_points, float *values) {
    vs32 addends[OPT_PANEL_VECTORS];
    for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
        addends[v] = vs32_sub(vs32_zero(), vs32_load(zero_points + v * VEC_LANES));
    }
    for (int64_t k = 0; k < block.lengths[OPT_SIDE_DEPTH]; k++, values += OPT_PANEL_COLUMNS) {
        const vpanel step = vpanel_from_codes(block.address + k * block.pitch + line, addends);
        VEC_UNROLL
        for (int64_t v = 0; v < OPT_PANEL_VECTORS; v++) {
            vf32_store(values + v * VEC_LANES, step.val[v]);
        }
    }
}

static void pack_codes(const opt_packing *how, const opt_block *block, int64_t line, char *panel,
                       const int32_t *zero_points) {
    const opt_word_format format = how->format;
    const int64_t depth = block->lengths[OPT_SIDE_DEPTH];
    if (format == OPT_WHOLE_WORDS && block->along == OPT_SIDE_LINES &&
        line + OPT_PANEL_COLUMNS <= block->lengths[OPT_SIDE_LINES]) {
        widen_panel(*block, line, zero_points, (float *)panel);
        return;
    }
    for (int64_t first = 0; first < OPT_PANEL_COLUMNS; first += VEC_LANES) {
        int32_t *words = (int32_t *)panel + first;
        const vs32 q = vs32_load(zero_points + first);
        if (format == OPT_WHOLE_WORDS) {
            pack_values(*block, line + first, q, (float *)words);
            continue;
        }
        const vs32 sums = format == OPT_HALF_WORDS
                              ? pack_columns(OPT_HALF_WORDS, *block, line + first, words)
                              : pack_columns(OPT_BYTE_CODES, *block, line + first, words);
        words += opt_steps_of(format, depth) * OPT_PANEL_COLUMNS;
        vs32_store(words + (int64_t)OPT_TRAILER_ZERO_POINT * OPT_PANEL_COLUMNS, q);
        vs32_store(words + (int64_t)OPT_TRAILER_FACTOR * OPT_PANEL_COLUMNS,
                   vs32_sub(sums, vs32_mul(q, vs32_splat((int32_t)depth))));
    }
}

void opt_pack_panels(const opt_packing *how, const opt_block *block, const opt_matrix *matrix,
                     int64_t first_line, opt_packed to) {
    const int64_t lines = block->lengths[OPT_SIDE_LINES];
    if (block->size == OPT_WORD_BYTES) {
        opt_pack_words(block, (opt_range){0, lines}, to);
        return;
    }
    for (int64_t line = 0; line < lines; line += OPT_PANEL_COLUMNS) {
        int32_t zero_points[OPT_PANEL_COLUMNS] = {0};
        for (int64_t i = 0; i < opt_min(lines - line, OPT_PANEL_COLUMNS); i++) {
            zero_points[i] = opt_packed_zero_point(how, matrix, first_line + line + i);
        }
        pack_codes(how, block, line, to.address + line * to.pitch, zero_points);
    }
}

#include "opt/gemm/pack.h"

#include "opt/core/lanes.h"
#include "opt/panel.h"

#define CACHE_LINE 64
/* The processor does not foresee short rows that lie far apart. */
#define ROWS_AHEAD 8
/* Codes that become s16 at once. */
#define WIDENED 16

/* An odd number of cache lines, so that rows do not compete for the same sets. */
static int64_t spread_pitch(int64_t bytes) {
    return (opt_ceil_div(bytes, CACHE_LINE) | 1) * CACHE_LINE;
}

static bool has_codes(const opt_tile_kernel *kernel) {
    return kernel->format != OPT_WHOLE_WORDS;
}

static bool wants_unsigned(const opt_packing *how) {
    return how->as_rows && how->kernel->unsigned_rows;
}

int64_t opt_packed_pitch(const opt_packing *how, int64_t depth) {
    const int64_t trailer = has_codes(how->kernel) ? OPT_TRAILER_STEPS : 0;
    const int64_t bytes = (opt_steps_of(how->kernel, depth) + trailer) * OPT_WORD_BYTES;
    return how->as_rows ? spread_pitch(bytes) : bytes;
}

int64_t opt_gathered_bytes(const opt_tile_kernel *kernel, int64_t lines, int64_t depth) {
    const int64_t size = has_codes(kernel) ? 1 : OPT_WORD_BYTES;
    return opt_max(lines * spread_pitch(depth * size), depth * spread_pitch(lines * size));
}

int32_t opt_packed_zero_point(const opt_packing *how, const opt_matrix *matrix, int64_t line) {
    const int32_t stated =
        matrix->origin.zero_points[matrix->sides[OPT_SIDE_LINES].has_scales ? line : 0];
    return stated + (matrix->origin.dtype == PLUMB_QU8 ? INT8_MIN : 0) -
           (wants_unsigned(how) ? INT8_MIN : 0);
}

VEC_INLINE vs32 load_elements(opt_word_format format, const char *address, int64_t count) {
    return format == OPT_WHOLE_WORDS
               ? vs32_load_part((const int32_t *)address, count)
               : opt_lanes_load_codes(PLUMB_QS8, (opt_lanes){(char *)address, 1, count});
}

/* The square at `corner`, with its lanes along one side. What lies outside the block is 0. */
VEC_INLINE void read_square(opt_word_format format, const opt_block *block, const int64_t corner[2],
                            int lanes_along, vs32 values[VEC_LANES]) {
    const int along = block->along;
    const int64_t lanes = opt_min(block->lengths[along] - corner[along], VEC_LANES);
    const int64_t rows = block->lengths[1 - along] - corner[1 - along];
    const char *address = opt_block_at(block, corner);
    if (lanes == VEC_LANES && rows >= VEC_LANES) {
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            values[i] = load_elements(format, address + i * block->pitch, VEC_LANES);
        }
    } else {
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            values[i] =
                i < rows ? load_elements(format, address + i * block->pitch, lanes) : vs32_zero();
        }
    }
    if (along != lanes_along) {
        vs32_transpose(values);
    }
}

/* The words that hold the first `format` of the values, the first in their lowest bits. */
VEC_INLINE vs32 join(opt_word_format format, const vs32 *values) {
    const int bits = 32 / (int)format;
    const vs32 field = vs32_splat((int32_t)(UINT32_MAX >> (32 - bits)));
    vs32 words = vs32_zero();
    VEC_UNROLL
    for (int i = 0; i < (int)format; i++) {
        words = vs32_or(words, vs32_shift_left(vs32_and(values[i], field), i * bits));
    }
    return words;
}

/* Packs one vector of columns. Answers the sums of their codes. */
VEC_INLINE vs32 pack_columns(opt_word_format format, opt_block block, int64_t line,
                             int32_t *words) {
    const int64_t depth = block.lengths[OPT_SIDE_DEPTH];
    vs32 sums = vs32_zero();
    for (int64_t k = 0; k < depth; k += VEC_LANES) {
        vs32 values[VEC_LANES] = {0};
        if (line < block.lengths[OPT_SIDE_LINES]) {
            read_square(format, &block, (int64_t[]){line, k}, OPT_SIDE_LINES, values);
        }
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            sums = vs32_add(sums, values[i]);
            if (i % format == 0 && k + i < depth) {
                vs32_store(words, join(format, values + i));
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
            read_square(OPT_BYTE_CODES, &block, (int64_t[]){line, k}, OPT_SIDE_LINES, codes);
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
    const opt_word_format format = how->kernel->format;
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
        const vs32 sums = format == OPT_WIDE_CODES
                              ? pack_columns(OPT_WIDE_CODES, *block, line + first, words)
                              : pack_columns(OPT_BYTE_CODES, *block, line + first, words);
        words += opt_steps_of(how->kernel, depth) * OPT_PANEL_COLUMNS;
        vs32_store(words + (int64_t)OPT_TRAILER_ZERO_POINT * OPT_PANEL_COLUMNS, q);
        vs32_store(words + (int64_t)OPT_TRAILER_FACTOR * OPT_PANEL_COLUMNS,
                   vs32_sub(sums, vs32_mul(q, vs32_splat((int32_t)depth))));
    }
}

static void pack_panels(const opt_packing *how, const opt_block *block, const opt_matrix *matrix,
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

/* A row's pitch has room for whole vectors. */
VEC_INLINE void pack_rows(opt_word_format format, opt_block block, opt_packed to) {
    const int64_t lines = block.lengths[OPT_SIDE_LINES];
    for (int64_t line = 0; line < lines; line += VEC_LANES) {
        for (int64_t k = 0; k < block.lengths[OPT_SIDE_DEPTH]; k += VEC_LANES) {
            vs32 values[VEC_LANES];
            read_square(format, &block, (int64_t[]){line, k}, OPT_SIDE_DEPTH, values);
            VEC_UNROLL
            for (int i = 0; i < VEC_LANES; i++) {
                if (line + i >= lines) {
                    break;
                }
                void *words = to.address + (line + i) * to.pitch + k * (OPT_WORD_BYTES / format);
                if (format == OPT_WHOLE_WORDS) {
                    vs32_store(words, values[i]);
                } else if (format == OPT_WIDE_CODES) {
                    vs32_store_s16(words, values[i]);
                } else {
                    vs32_store_s8(words, values[i]);
                }
            }
        }
    }
}

VEC_INLINE void widen_codes(int16_t *restrict to, const int8_t *restrict from) {
    for (int i = 0; i < WIDENED; i++) {
        to[i] = (int16_t)from[i];
    }
}

/* The same for rows of at least WIDENED adjacent codes. The last piece of each overlaps. */
static void widen_rows(opt_block block, opt_packed to) {
    const int64_t depth = block.lengths[OPT_SIDE_DEPTH];
    for (int64_t line = 0; line < block.lengths[OPT_SIDE_LINES]; line++) {
        const int8_t *from = (const int8_t *)block.address + line * block.pitch;
        int16_t *row = (int16_t *)(to.address + line * to.pitch);
        row[depth] = 0;
        for (int64_t k = 0; k < depth - WIDENED; k += WIDENED) {
            widen_codes(row + k, from + k);
        }
        widen_codes(row + depth - WIDENED, from + depth - WIDENED);
    }
}

/* Of signed codes, once `flip` is applied to each word. */
VEC_INLINE int32_t sum_of_codes(opt_word_format format, const int32_t *words, int64_t steps,
                                int32_t flip) {
    const int bits = 32 / (int)format;
    vs32 sums = vs32_zero();
    for (int64_t step = 0; step < steps; step += VEC_LANES) {
        const int64_t count = opt_min(steps - step, VEC_LANES);
        const vs32 flips = vs32_select(vmask_first(count), vs32_splat(flip), vs32_zero());
        const vs32 codes = vs32_xor(vs32_load_part(words + step, count), flips);
        VEC_UNROLL
        for (int i = 0; i < (int)format; i++) {
            sums = vs32_add(sums, vs32_shift_right(vs32_shift_left(codes, i * bits), 32 - bits));
        }
    }
    return vs32_reduce_add(sums);
}

static void write_trailer(const opt_packing *how, int32_t *row, int64_t steps, int32_t zero_point) {
    const int32_t flip = wants_unsigned(how) ? (int32_t)0x80808080 : 0;
    const int32_t flipped_away = flip ? (int32_t)steps * OPT_BYTE_CODES * -INT8_MIN : 0;
    row[steps + OPT_TRAILER_ZERO_POINT] = zero_point;
    row[steps + OPT_TRAILER_FACTOR] =
        how->kernel->format == OPT_WIDE_CODES
            ? sum_of_codes(OPT_WIDE_CODES, row, steps, 0)
            : sum_of_codes(OPT_BYTE_CODES, row, steps, flip) + flipped_away;
}

/* Gathers rows whose elements need no change straight into their place. */
static void gather_rows(const opt_operand *operand, const opt_range part[2], opt_block block,
                        opt_packed to) {
    const int64_t bytes = block.lengths[OPT_SIDE_DEPTH] * block.size;
    block.address = to.address;
    block.pitch = to.pitch;
    for (int64_t line = 0; bytes % OPT_WORD_BYTES && line < block.lengths[OPT_SIDE_LINES]; line++) {
        ((int32_t *)(to.address + line * to.pitch))[bytes / OPT_WORD_BYTES] = 0;
    }
    opt_operand_gather(operand, part, &block);
}

opt_packed opt_pack(const opt_packing *how, const opt_operand *operand, const opt_range part[2],
                    char *to, char *gathered, bool may_stay) {
    const opt_word_format format = how->kernel->format;
    const int64_t first_line = part[OPT_SIDE_LINES].begin;
    const int64_t depth = opt_range_length(part[OPT_SIDE_DEPTH]);
    const opt_packed packed = {to, opt_packed_pitch(how, depth)};
    opt_block block = opt_operand_block(operand, part, wants_unsigned(how), how->as_rows);
    const bool is_rows = how->as_rows && block.along == OPT_SIDE_DEPTH && format != OPT_WIDE_CODES;
    if (is_rows && may_stay && block.address && !how->rows_have_trailers && depth % format == 0) {
        return (opt_packed){block.address, block.pitch};
    }
    if (!is_rows && !block.address) {
        block.address = gathered;
        block.pitch = spread_pitch(block.lengths[block.along] * block.size);
        opt_operand_gather(operand, part, &block);
    }
    if (!how->as_rows) {
        pack_panels(how, &block, &operand->matrix, first_line, packed);
        return packed;
    }
    if (is_rows) {
        gather_rows(operand, part, block, packed);
    } else if (format == OPT_WHOLE_WORDS) {
        pack_rows(OPT_WHOLE_WORDS, block, packed);
    } else if (format == OPT_WIDE_CODES && block.along == OPT_SIDE_DEPTH && depth >= WIDENED) {
        widen_rows(block, packed);
    } else if (format == OPT_WIDE_CODES) {
        pack_rows(OPT_WIDE_CODES, block, packed);
    } else {
        pack_rows(OPT_BYTE_CODES, block, packed);
    }
    for (int64_t i = 0; how->rows_have_trailers && i < block.lengths[OPT_SIDE_LINES]; i++) {
        write_trailer(how, (int32_t *)(to + i * packed.pitch), opt_steps_of(how->kernel, depth),
                      opt_packed_zero_point(how, &operand->matrix, first_line + i));
    }
    return packed;
}

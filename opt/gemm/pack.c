#include "opt/gemm/pack.h"

#include "opt/gemm/limbs.h"

#define CACHE_LINE 64

/* An odd number of cache lines, so that rows do not compete for the same sets. */
static int64_t spread_pitch(int64_t bytes) {
    return (opt_ceil_div(bytes, CACHE_LINE) | 1) * CACHE_LINE;
}

int64_t opt_packed_pitch(const opt_packing *how, int64_t depth) {
    const bool has_trailer = how->element == OPT_CODE_BYTES && how->format != OPT_WHOLE_WORDS;
    const int64_t steps =
        how->terms > 0 ? opt_narrow_steps(how, depth) : opt_steps_of(how->format, depth);
    const int64_t bytes = (steps + (has_trailer ? OPT_TRAILER_STEPS : 0)) * OPT_WORD_BYTES;
    const int64_t runs = how->has_limbs ? depth / OPT_LIMB_DEPTHS : 0;
    return how->as_rows ? spread_pitch(bytes + runs * (int64_t)sizeof(opt_limb_run)) : bytes;
}

int64_t opt_gathered_bytes(const opt_packing *how, int64_t lines, int64_t depth) {
    const int64_t size =
        how->element == OPT_CODE_BYTES ? 1 : opt_ceil_div(OPT_WORD_BYTES, how->format);
    return opt_max(lines * spread_pitch(depth * size), depth * spread_pitch(lines * size));
}

int32_t opt_packed_zero_point(const opt_packing *how, const opt_matrix *matrix, int64_t line) {
    const int32_t stated =
        matrix->origin.zero_points[matrix->sides[OPT_SIDE_LINES].has_scales ? line : 0];
    return stated + (opt_dtype_is_signed(matrix->origin.dtype) ? 0 : INT8_MIN) -
           (how->unsigned_codes ? INT8_MIN : 0);
}

opt_packed opt_widen_halves(const opt_packing *how, plumb_dtype dtype, opt_packed halves,
                            const opt_range part[2], char *to) {
    const int64_t depth = opt_range_length(part[OPT_SIDE_DEPTH]);
    const int64_t at_once = how->as_rows ? 1 : OPT_PANEL_COLUMNS;
    const opt_packed wide = {to, opt_packed_pitch(how, depth)};
    for (int64_t line = 0; line < opt_range_length(part[OPT_SIDE_LINES]); line += at_once) {
        const opt_row row = opt_row_plain(dtype, halves.address + line * halves.pitch);
        opt_row_load(&row, at_once * depth, (float *)(to + line * wide.pitch));
    }
    return wide;
}

static void pack_columns(const opt_packing *how, const opt_block *block, const opt_matrix *matrix,
                         const opt_range part[2], opt_packed to) {
    if (how->halves_in_order) {
        opt_pack_halves_in_order(block, to);
    } else if (how->element == OPT_OWN_BITS) {
        opt_pack_narrow(how, block, matrix, part, to);
    } else {
        opt_pack_panels(how, block, matrix, part[OPT_SIDE_LINES].begin, to);
    }
    for (int64_t line = 0; how->arrange && line < block->lengths[OPT_SIDE_LINES];
         line += OPT_PANEL_COLUMNS) {
        how->arrange((int32_t *)(to.address + line * to.pitch),
                     opt_steps_of(how->format, block->lengths[OPT_SIDE_DEPTH]));
    }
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
    const opt_word_format format = how->format;
    const int64_t first_line = part[OPT_SIDE_LINES].begin;
    const int64_t depth = opt_range_length(part[OPT_SIDE_DEPTH]);
    const opt_packed packed = {to, opt_packed_pitch(how, depth)};
    opt_block block =
        opt_operand_block(operand, part, how->element, how->unsigned_codes, how->as_rows);
    const bool is_rows =
        how->as_rows && block.along == OPT_SIDE_DEPTH && block.size * format == OPT_WORD_BYTES;
    if (is_rows && may_stay && block.address && !how->rows_have_trailers && !how->has_limbs &&
        depth % format == 0) {
        return (opt_packed){block.address, block.pitch};
    }
    if (!is_rows && !block.address) {
        block.address = gathered;
        block.pitch = spread_pitch(block.lengths[block.along] * block.size);
        opt_operand_gather(operand, part, &block);
    }
    if (!how->as_rows) {
        pack_columns(how, &block, &operand->matrix, part, packed);
        return packed;
    }
    if (is_rows) {
        gather_rows(operand, part, block, packed);
    } else {
        opt_pack_rows(format, &block, packed);
    }
    for (int64_t i = 0; how->has_limbs && i < block.lengths[OPT_SIDE_LINES]; i++) {
        opt_split_into_limbs(to + i * packed.pitch, depth);
    }
    for (int64_t i = 0; how->rows_have_trailers && i < block.lengths[OPT_SIDE_LINES]; i++) {
        opt_pack_row_trailer(how, (int32_t *)(to + i * packed.pitch), opt_steps_of(format, depth),
                             opt_packed_zero_point(how, &operand->matrix, first_line + i));
    }
    return packed;
}

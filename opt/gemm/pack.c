#include "opt/gemm/pack.h"

#define CACHE_LINE 64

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
        opt_pack_panels(how, &block, &operand->matrix, first_line, packed);
        return packed;
    }
    if (is_rows) {
        gather_rows(operand, part, block, packed);
    } else {
        opt_pack_rows(format, &block, packed);
    }
    for (int64_t i = 0; how->rows_have_trailers && i < block.lengths[OPT_SIDE_LINES]; i++) {
        opt_pack_row_trailer(how, (int32_t *)(to + i * packed.pitch),
                             opt_steps_of(how->kernel, depth),
                             opt_packed_zero_point(how, &operand->matrix, first_line + i));
    }
    return packed;
}

/* Packs the rows of a tile. */
#include "opt/gemm/pack.h"

#include "opt/gemm/square.h"

/* Codes that become s16 at once. */
#define WIDENED 16

/* A row's pitch has room for whole vectors. */
VEC_INLINE void pack_rows(opt_word_format format, int64_t size, opt_block block, opt_packed to) {
    const int64_t lines = block.lengths[OPT_SIDE_LINES];
    for (int64_t line = 0; line < lines; line += VEC_LANES) {
        for (int64_t k = 0; k < block.lengths[OPT_SIDE_DEPTH]; k += VEC_LANES) {
            vs32 values[VEC_LANES];
            opt_read_square(size, &block, (int64_t[]){line, k}, OPT_SIDE_DEPTH, values);
            VEC_UNROLL
            for (int i = 0; i < VEC_LANES; i++) {
                if (line + i >= lines) {
                    break;
                }
                void *words = to.address + (line + i) * to.pitch + k * (OPT_WORD_BYTES / format);
                if (format == OPT_WHOLE_WORDS) {
                    vs32_store(words, values[i]);
                } else if (format == OPT_HALF_WORDS) {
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

void opt_pack_rows(opt_word_format format, const opt_block *block, opt_packed to) {
    if (format == OPT_WHOLE_WORDS) {
        pack_rows(OPT_WHOLE_WORDS, OPT_WORD_BYTES, *block, to);
    } else if (format == OPT_BYTE_CODES) {
        pack_rows(OPT_BYTE_CODES, 1, *block, to);
    } else if (block->size == sizeof(int16_t)) {
        pack_rows(OPT_HALF_WORDS, sizeof(int16_t), *block, to);
    } else if (block->along == OPT_SIDE_DEPTH && block->lengths[OPT_SIDE_DEPTH] >= WIDENED) {
        widen_rows(*block, to);
    } else {
        pack_rows(OPT_HALF_WORDS, 1, *block, to);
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

void opt_pack_row_trailer(const opt_packing *how, int32_t *row, int64_t steps, int32_t zero_point) {
    const int32_t flip = how->unsigned_codes ? (int32_t)0x80808080 : 0;
    const int32_t flipped_away = flip ? (int32_t)steps * OPT_BYTE_CODES * -INT8_MIN : 0;
    row[steps + OPT_TRAILER_ZERO_POINT] = zero_point;
    row[steps + OPT_TRAILER_FACTOR] =
        how->format == OPT_HALF_WORDS
            ? sum_of_codes(OPT_HALF_WORDS, row, steps, 0)
            : sum_of_codes(OPT_BYTE_CODES, row, steps, flip) + flipped_away;
}

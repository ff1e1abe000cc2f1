/* Reads a block a square of vectors at a time, whichever way its elements are adjacent. */
#ifndef OPT_GEMM_SQUARE_H
#define OPT_GEMM_SQUARE_H

#include "opt/core/lanes.h"
#include "opt/gemm/block.h"
#include "opt/gemm/tile.h"

VEC_INLINE vs32 opt_load_elements(int64_t size, const char *address, int64_t count) {
    return size == OPT_WORD_BYTES
               ? vs32_load_part((const int32_t *)address, count)
               : opt_lanes_load_bits(size, (opt_lanes){(char *)address, size, count});
}

/* The square at `corner`, with its lanes along one side. What lies outside the block is 0. `size`
 * repeats the block's as a constant. */
VEC_INLINE void opt_read_square(int64_t size, const opt_block *block, const int64_t corner[2],
                                int lanes_along, vs32 values[VEC_LANES]) {
    const int along = block->along;
    const int64_t lanes = opt_min(block->lengths[along] - corner[along], VEC_LANES);
    const int64_t rows = block->lengths[1 - along] - corner[1 - along];
    const char *address = opt_block_at(block, corner);
    if (lanes == VEC_LANES && rows >= VEC_LANES) {
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            values[i] = opt_load_elements(size, address + i * block->pitch, VEC_LANES);
        }
    } else {
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            values[i] =
                i < rows ? opt_load_elements(size, address + i * block->pitch, lanes) : vs32_zero();
        }
    }
    if (along != lanes_along) {
        vs32_transpose(values);
    }
}

/* The same with its lanes along the lines, for a corner that may itself lie outside. */
VEC_INLINE void opt_read_square_or_zeros(int64_t size, const opt_block *block,
                                         const int64_t corner[2], vs32 values[VEC_LANES]) {
    if (corner[0] < block->lengths[0] && corner[1] < block->lengths[1]) {
        opt_read_square(size, block, corner, OPT_SIDE_LINES, values);
        return;
    }
    VEC_UNROLL
    for (int i = 0; i < VEC_LANES; i++) {
        values[i] = vs32_zero();
    }
}

/* The words that hold so many of the values, the first in their lowest bits. */
VEC_INLINE vs32 opt_join_fields(int fields, const vs32 *values) {
    const int bits = 32 / fields;
    vs32 words = vs32_zero();
    VEC_UNROLL_LONG
    for (int i = 0; i < fields; i++) {
        words = vs32_or(words, vs32_shift_left(vs32_field(values[i], 0, bits), i * bits));
    }
    return words;
}

#endif

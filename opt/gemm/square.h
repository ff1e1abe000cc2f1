/* Reads a block a square of vectors at a time, whichever way its elements are adjacent. */
#ifndef OPT_GEMM_SQUARE_H
#define OPT_GEMM_SQUARE_H

#include "opt/core/lanes.h"
#include "opt/gemm/block.h"
#include "opt/gemm/tile.h"

VEC_INLINE vs32 opt_load_elements(opt_word_format format, const char *address, int64_t count) {
    return format == OPT_WHOLE_WORDS
               ? vs32_load_part((const int32_t *)address, count)
               : opt_lanes_load_codes(PLUMB_QS8, (opt_lanes){(char *)address, 1, count});
}

/* The square at `corner`, with its lanes along one side. What lies outside the block is 0. */
VEC_INLINE void opt_read_square(opt_word_format format, const opt_block *block,
                                const int64_t corner[2], int lanes_along, vs32 values[VEC_LANES]) {
    const int along = block->along;
    const int64_t lanes = opt_min(block->lengths[along] - corner[along], VEC_LANES);
    const int64_t rows = block->lengths[1 - along] - corner[1 - along];
    const char *address = opt_block_at(block, corner);
    if (lanes == VEC_LANES && rows >= VEC_LANES) {
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            values[i] = opt_load_elements(format, address + i * block->pitch, VEC_LANES);
        }
    } else {
        VEC_UNROLL
        for (int i = 0; i < VEC_LANES; i++) {
            values[i] = i < rows ? opt_load_elements(format, address + i * block->pitch, lanes)
                                 : vs32_zero();
        }
    }
    if (along != lanes_along) {
        vs32_transpose(values);
    }
}

#endif

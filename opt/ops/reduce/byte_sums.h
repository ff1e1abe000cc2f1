/* Sums up to 257 vectors of 8-bit codes, lane by lane. The even and the odd bytes of a word add up
 * in 16 bits each, and are widened only at the end. */
#ifndef OPT_OPS_REDUCE_BYTE_SUMS_H
#define OPT_OPS_REDUCE_BYTE_SUMS_H

#include "opt/vector/vector.h"

/* `halves` are two vectors, which start as zeros. A signed code counts as 128 more. */
VEC_INLINE void opt_byte_sums_add(VEC_SLOT(vs32) * halves, bool is_signed, const void *codes) {
    const vs32 low_bytes = vs32_splat(0x00ff00ff);
    const vs32 words = vs32_xor(vs32_load(codes), vs32_splat(is_signed ? (int32_t)0x80808080 : 0));
    VEC_AT(halves, 0) = vs32_add(VEC_AT(halves, 0), vs32_and(words, low_bytes));
    VEC_AT(halves, 1) =
        vs32_add(VEC_AT(halves, 1), vs32_and(vs32_shift_right(words, 8), low_bytes));
}

/* One of the four vectors of sums, after so many terms. */
VEC_INLINE vs32 opt_byte_sums_quarter(VEC_SLOT(vs32) const *halves, bool is_signed, int64_t terms,
                                      int64_t quarter) {
    VEC_ARRAY(vs32, evens, 2);
    VEC_ARRAY(vs32, odds, 2);
    VEC_ARRAY(vs32, sums, 2);
    vs32_interleave(vs32_field(VEC_AT(halves, 0), 0, 16), vs32_field(VEC_AT(halves, 0), 16, 16),
                    evens);
    vs32_interleave(vs32_field(VEC_AT(halves, 1), 0, 16), vs32_field(VEC_AT(halves, 1), 16, 16),
                    odds);
    vs32_interleave(VEC_AT(evens, quarter / 2), VEC_AT(odds, quarter / 2), sums);
    return vs32_add(VEC_AT(sums, quarter % 2),
                    vs32_splat(is_signed ? (int32_t)terms * INT8_MIN : 0));
}

#endif

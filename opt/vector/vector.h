/* The vector layer: the same names and results on NEON, AVX2 and SVE.
 *
 * vf32 and vs32 hold VEC_LANES lanes, and a vmask holds a truth value for each. Addresses need
 * only the alignment of their elements.
 *
 * VEC_LANES is a power of two from 4 to VEC_MOST_LANES. Where VEC_SCALABLE is 1 it is not a
 * constant, and a vector has no size: it takes no operators or casts, and lies in no array or
 * struct. So the code that all three share uses these:
 *
 * - VEC_ARRAY(type, name, count) declares vectors of zeros. The count is 2, 4, 8, 16 or 24, or a
 *   macro for one. VEC_AT(name, i) is one of them, and a parameter takes them as `VEC_SLOT(type)
 * *`.
 * - VEC_PAIR(name, type, first, type, second) defines the type `name` of two vectors.
 *   name_pair makes one, and name_first and name_second take it apart.
 * - `_bits` and `_from_bits` stand for casts. vs32_from_mask gives all ones for true.
 *
 * The routines:
 *
 * - `_part` loads and stores take a count of 0 to VEC_LANES and touch only those elements. The
 *   other lanes load as 0.
 * - vs32_load and vs32_store move words of any type, as memcpy does.
 * - vf32_fma(a, b, c) is a * b + c, rounded once.
 * - vf32_min and vf32_max give NaN if either operand is NaN, and order -0 below +0.
 * - vf32_limit clamps to limits that are not NaN. It keeps a NaN, but maybe not the sign of a zero.
 * - vf32_round and vs32_from_f32 round half to even. The latter saturates, and turns NaN into 0.
 *   vs32_from_small_f32 is for values in range; of a NaN, only the low byte is 0.
 * - vs32 arithmetic wraps.
 * - vmask_first is true in the first `count` lanes.
 * - vf32_guess_inverse_root is 1 / sqrt(a) to 11 bits for a normal a, and differs by processor.
 * - vf32_larger is a cheaper vf32_max: of two zeros it gives either. vf32_largest is the same
 *   of three, and cheaper than two of it.
 * - vf32_at_least and vf32_at_most are cheaper still: they may also drop a NaN in `limit`.
 * - `_select(mask, a, b)` takes a where the mask is true.
 * - vf32_evens gives the even lanes of one vector, then those of another, and vf32_odds the rest.
 *   vs32_interleave is the reverse.
 * - vs32_permute gives each lane the lane that `sources` names, from 0 to VEC_LANES - 1.
 * - vs32_gather loads each lane from its own byte offset.
 * - vf32_store_sums stores the sum of the lanes of each of `count` vectors, a multiple of 8.
 * - vs32_field and vs32_signed_field give `bits` bits of each lane, from bit `first` up.
 * - `_reduce_` routines fold the lanes into one value.
 *
 * Only vectors with a size have these:
 *
 * - Loads and stores of f16, u8, s8 and s16. The stores of integers saturate.
 * - vs32_store_16_bytes takes 16 lanes that fit s16, and stores the low byte of each plus `addend`.
 * - vs32_transpose turns a square of vectors. vf32_sum_each gives the sum of vector i in lane i. */
#ifndef OPT_VECTOR_VECTOR_H
#define OPT_VECTOR_VECTOR_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Kernels are specialised by inlining. A build that is not for speed would only pay for it. */
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define VEC_INLINE static inline __attribute__((always_inline))
#else
#define VEC_INLINE static inline
#endif
/* Before a short loop of constant length, so that the vectors it indexes stay in registers. */
#define VEC_UNROLL _Pragma("GCC unroll 8")
#define VEC_UNROLL_LONG _Pragma("GCC unroll 16")

#if defined(OPT_SVE)
#define VEC_SCALABLE 1
#include "opt/vector/sve/vector.h"
#else
#define VEC_SCALABLE 0
#include "opt/vector/fixed/vector.h"
#endif

/* These let a macro treat vs32 as it does the other types. */
VEC_INLINE vs32 vs32_from_bits(vs32 bits) {
    return bits;
}

VEC_INLINE vs32 vs32_bits(vs32 a) {
    return a;
}

VEC_INLINE vf32 vf32_zero(void) {
    return vf32_splat(0);
}

VEC_INLINE vs32 vs32_zero(void) {
    return vs32_splat(0);
}

VEC_INLINE vf32 vf32_clamp(vf32 values, vf32 low, vf32 high) {
    return vf32_min(vf32_max(values, low), high);
}

VEC_INLINE vmask vf32_is_nan(vf32 values) {
    return vmask_not(vf32_equal(values, values));
}

VEC_INLINE vf32 vf32_ceil(vf32 a) {
    return vf32_neg(vf32_floor(vf32_neg(a)));
}

VEC_INLINE vs32 vs32_field(vs32 a, int first, int bits) {
    return vs32_and(vs32_shift_right(a, first), vs32_splat((int32_t)(UINT32_MAX >> (32 - bits))));
}

VEC_INLINE vs32 vs32_signed_field(vs32 a, int first, int bits) {
    const int above = 32 - first - bits;
    return vs32_shift_right(above > 0 ? vs32_shift_left(a, above) : a, 32 - bits);
}

/* Stores the lanes of two vectors by turns. */
VEC_INLINE void vs32_store_interleaved(int32_t *to, vs32 evens, vs32 odds) {
    VEC_ARRAY(vs32, both, 2);
    vs32_interleave(evens, odds, both);
    vs32_store(to, VEC_AT(both, 0));
    vs32_store(to + VEC_LANES, VEC_AT(both, 1));
}

#endif

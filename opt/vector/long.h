/* Lanes of s64, in a register of the same size as a vs32. A vmask64 has a truth value for each.
 *
 * Arithmetic wraps. vs64_div truncates, and takes a divisor of 0 as 1. vs64_halve is for lanes that
 * are not negative. */
#ifndef OPT_VECTOR_LONG_H
#define OPT_VECTOR_LONG_H

#include "opt/vector/vector.h"

#define VEC_LONG_LANES (VEC_LANES / 2)

#if VEC_SCALABLE
#include "opt/vector/sve/long.h"
#else
#include "opt/vector/fixed/long.h"
#endif

VEC_INLINE vs64 vs64_load_part(const int64_t *from, int64_t count) {
    return vs64_from_bits(vs32_load_part((const int32_t *)from, 2 * count));
}

VEC_INLINE void vs64_store_part(int64_t *to, vs64 a, int64_t count) {
    vs32_store_part((int32_t *)to, vs64_bits(a), 2 * count);
}

VEC_INLINE vs64 vs64_load(const int64_t *from) {
    return vs64_from_bits(vs32_load((const int32_t *)from));
}

VEC_INLINE void vs64_store(int64_t *to, vs64 a) {
    vs32_store((int32_t *)to, vs64_bits(a));
}

VEC_INLINE vs64 vs64_neg(vs64 a) {
    return vs64_sub(vs64_splat(0), a);
}

VEC_INLINE vmask64 vs64_less_equal(vs64 a, vs64 b) {
    return vmask64_not(vs64_less(b, a));
}

#endif

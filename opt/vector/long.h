/* Lanes of s64, in a register of the same size as a vs32. Neither processor has all the operations
 * on them, so they are left to the compiler. Arithmetic wraps. */
#ifndef OPT_VECTOR_LONG_H
#define OPT_VECTOR_LONG_H

#include "opt/vector/vector.h"

#define VEC_LONG_LANES (VEC_LANES / 2)

typedef int64_t vs64 __attribute__((vector_size(sizeof(vs32)), may_alias));
typedef uint64_t vu64 __attribute__((vector_size(sizeof(vs32))));

VEC_INLINE vs64 vs64_splat(int64_t value) {
    return (vs64){0} + value;
}

VEC_INLINE vs64 vs64_lane_numbers(void) {
    return ((vs64)vs32_lane_numbers() & UINT32_MAX) >> 1;
}

VEC_INLINE vs64 vs64_load_part(const int64_t *from, int64_t count) {
    return (vs64)vs32_load_part((const int32_t *)from, 2 * count);
}

VEC_INLINE void vs64_store_part(int64_t *to, vs64 a, int64_t count) {
    vs32_store_part((int32_t *)to, (vs32)a, 2 * count);
}

VEC_INLINE vs64 vs64_add(vs64 a, vs64 b) {
    return (vs64)((vu64)a + (vu64)b);
}

VEC_INLINE vs64 vs64_sub(vs64 a, vs64 b) {
    return (vs64)((vu64)a - (vu64)b);
}

VEC_INLINE vs64 vs64_mul(vs64 a, vs64 b) {
    return (vs64)((vu64)a * (vu64)b);
}

VEC_INLINE vs64 vs64_neg(vs64 a) {
    return vs64_sub(vs64_splat(0), a);
}

VEC_INLINE vs64 vs64_select(vs64 mask, vs64 a, vs64 b) {
    return (a & mask) | (b & ~mask);
}

VEC_INLINE vs64 vs64_min(vs64 a, vs64 b) {
    return vs64_select(a < b, a, b);
}

VEC_INLINE vs64 vs64_max(vs64 a, vs64 b) {
    return vs64_select(a < b, b, a);
}

/* Truncates. The two divisors that could trap never reach the instruction. */
VEC_INLINE vs64 vs64_div(vs64 a, vs64 b) {
    const vs64 negates = b == vs64_splat(-1);
    const vs64 divisor = vs64_select(negates | (b == vs64_splat(0)), vs64_splat(1), b);
    return vs64_select(negates, vs64_neg(a), a / divisor);
}

#endif

/* What NEON and AVX2 share, as their vectors have a size. Include opt/vector/vector.h. */
#ifndef OPT_VECTOR_FIXED_VECTOR_H
#define OPT_VECTOR_FIXED_VECTOR_H

#if defined(__aarch64__)
#include "opt/vector/neon/vector.h"
#else
#include "opt/vector/avx2/vector.h"
#endif

#define VEC_MOST_LANES VEC_LANES
#define VEC_ALIGNMENT sizeof(vf32)

#define VEC_SLOT(type) type
#define VEC_AT(array, index) ((array)[index])
#define VEC_ARRAY(type, name, count) type name[count] = {0}

#define VEC_PAIR(name, first_type, first, second_type, second)                                     \
    typedef struct {                                                                               \
        first_type one;                                                                            \
        second_type other;                                                                         \
    } name; /* NOLINT(bugprone-macro-parentheses): it declares a type. */                          \
    VEC_INLINE name name##_pair(first_type one, second_type other) {                               \
        return (name){one, other};                                                                 \
    }                                                                                              \
    VEC_INLINE first_type name##_##first(name pair) {                                              \
        return pair.one;                                                                           \
    }                                                                                              \
    VEC_INLINE second_type name##_##second(name pair) {                                            \
        return pair.other;                                                                         \
    }

VEC_INLINE vmask vmask_first(int64_t count) {
    return vs32_less(vs32_lane_numbers(), vs32_splat((int32_t)count));
}

VEC_INLINE vs32 vs32_from_mask(vmask mask) {
    return (vs32)mask;
}

VEC_INLINE void vf32_store_sums(float *to, const vf32 *a, int count) {
    VEC_UNROLL
    for (int i = 0; i < count; i += VEC_LANES) {
        vf32_store(to + i, vf32_sum_each(a + i));
    }
}

#endif

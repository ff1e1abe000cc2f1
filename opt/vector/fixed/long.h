/* Lanes of s64 on NEON and AVX2. Neither has all the operations on them, so they are left to the
 * compiler. Include opt/vector/long.h, which describes them. */
#ifndef OPT_VECTOR_FIXED_LONG_H
#define OPT_VECTOR_FIXED_LONG_H

typedef int64_t vs64 __attribute__((vector_size(sizeof(vs32))));
typedef uint64_t vu64 __attribute__((vector_size(sizeof(vs32))));
typedef vs64 vmask64;

VEC_INLINE vs64 vs64_from_bits(vs32 bits) {
    return (vs64)bits;
}

VEC_INLINE vs32 vs64_bits(vs64 a) {
    return (vs32)a;
}

VEC_INLINE vs64 vs64_splat(int64_t value) {
    return (vs64){0} + value;
}

VEC_INLINE vs64 vs64_lane_numbers(void) {
    return ((vs64)vs32_lane_numbers() & UINT32_MAX) >> 1;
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

VEC_INLINE vs64 vs64_and(vs64 a, vs64 b) {
    return a & b;
}

VEC_INLINE vs64 vs64_xor(vs64 a, vs64 b) {
    return a ^ b;
}

VEC_INLINE vs64 vs64_halve(vs64 a) {
    return (vs64)((vu64)a >> 1);
}

VEC_INLINE vmask64 vs64_less(vs64 a, vs64 b) {
    return a < b;
}

VEC_INLINE vmask64 vs64_equal(vs64 a, vs64 b) {
    return a == b;
}

VEC_INLINE vmask64 vmask64_and(vmask64 a, vmask64 b) {
    return a & b;
}

VEC_INLINE vmask64 vmask64_or(vmask64 a, vmask64 b) {
    return a | b;
}

VEC_INLINE vmask64 vmask64_xor(vmask64 a, vmask64 b) {
    return a ^ b;
}

VEC_INLINE vmask64 vmask64_not(vmask64 a) {
    return ~a;
}

VEC_INLINE bool vmask64_any(vmask64 a) {
    return vmask_any((vmask)a);
}

VEC_INLINE vs64 vs64_select(vmask64 mask, vs64 a, vs64 b) {
    return (a & mask) | (b & ~mask);
}

VEC_INLINE vs64 vs64_from_mask(vmask64 mask) {
    return mask;
}

VEC_INLINE vs64 vs64_min(vs64 a, vs64 b) {
    return vs64_select(a < b, a, b);
}

VEC_INLINE vs64 vs64_max(vs64 a, vs64 b) {
    return vs64_select(a < b, b, a);
}

/* The two divisors that could trap never reach the instruction. */
VEC_INLINE vs64 vs64_div(vs64 a, vs64 b) {
    const vs64 negates = b == vs64_splat(-1);
    const vs64 divisor = vs64_select(negates | (b == vs64_splat(0)), vs64_splat(1), b);
    return vs64_select(negates, vs64_sub(vs64_splat(0), a), a / divisor);
}

#endif

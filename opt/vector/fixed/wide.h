/* Double-precision lanes on NEON and AVX2. Include opt/vector/wide.h, which describes them. */
#ifndef OPT_VECTOR_FIXED_WIDE_H
#define OPT_VECTOR_FIXED_WIDE_H

#if defined(__aarch64__)
#include "opt/vector/neon/wide.h"
#else
#include "opt/vector/avx2/wide.h"
#endif

VEC_INLINE vf64 vf64_add(vf64 a, vf64 b) {
    return (vf64){a.low + b.low, a.high + b.high};
}

VEC_INLINE vf64 vf64_sub(vf64 a, vf64 b) {
    return (vf64){a.low - b.low, a.high - b.high};
}

VEC_INLINE vf64 vf64_mul(vf64 a, vf64 b) {
    return (vf64){a.low * b.low, a.high * b.high};
}

VEC_INLINE vf64 vf64_abs(vf64 a) {
    return vf64_at_least((vf64){-a.low, -a.high}, a);
}

VEC_INLINE vf64 vf64_div(vf64 a, vf64 b) {
    return (vf64){a.low / b.low, a.high / b.high};
}

/* Beside 2^52, a whole number is the low bits of a double. */
VEC_INLINE void vf64_store_whole(int64_t *to, vf64 a) {
    const vf64 shifted = vf64_add(a, vf64_splat(0x1p52));
    vs64_store(to, (vs64)shifted.low & ((INT64_C(1) << 52) - 1));
    vs64_store(to + VEC_LONG_LANES, (vs64)shifted.high & ((INT64_C(1) << 52) - 1));
}

#endif

/* Double-precision lanes, for the few steps that f32 cannot carry: long totals, s32 quotients and
 * the exponent of a power. A vf64 has VEC_LANES lanes in two registers.
 *
 * vs32_from_f64 truncates. Its result is unspecified for NaN and for values outside s32.
 * vf64_at_least and vf64_at_most give their limit for a quiet NaN. */
#ifndef OPT_VECTOR_WIDE_H
#define OPT_VECTOR_WIDE_H

#include "opt/vector/vector.h"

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

/* NaN becomes `low`. */
VEC_INLINE vf64 vf64_within(vf64 a, double low, double high) {
    return vf64_at_most(vf64_at_least(a, vf64_splat(low)), vf64_splat(high));
}

VEC_INLINE vf64 vf64_div(vf64 a, vf64 b) {
    return (vf64){a.low / b.low, a.high / b.high};
}

#endif

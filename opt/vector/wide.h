/* Double-precision lanes, for the few steps that f32 cannot carry: long totals, s32 quotients and
 * the exponent of a power. A vf64 has VEC_LANES lanes in two registers.
 *
 * vs32_from_f64 truncates. Its result is unspecified for NaN and for values outside s32.
 * vf64_at_least and vf64_at_most give their limit for a quiet NaN.
 * vf64_store_whole takes whole numbers from 0 to below 2^52, and stores them as s64. */
#ifndef OPT_VECTOR_WIDE_H
#define OPT_VECTOR_WIDE_H

#include "opt/vector/long.h"

#if VEC_SCALABLE
#include "opt/vector/sve/wide.h"
#else
#include "opt/vector/fixed/wide.h"
#endif

/* NaN becomes `low`. */
VEC_INLINE vf64 vf64_within(vf64 a, double low, double high) {
    return vf64_at_most(vf64_at_least(a, vf64_splat(low)), vf64_splat(high));
}

#endif

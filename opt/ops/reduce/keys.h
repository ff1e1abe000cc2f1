/* Elements as s32 keys in the same order. As in NumPy, the two zeros tie and a NaN is above every
 * number. */
#ifndef OPT_OPS_REDUCE_KEYS_H
#define OPT_OPS_REDUCE_KEYS_H

#include "opt/vector/vector.h"

VEC_INLINE vs32 opt_keys_of_reals(vs32 bits) {
    const vs32 sign = vs32_shift_right(bits, 31);
    const vs32 magnitude = vs32_and(bits, vs32_splat(INT32_MAX));
    return vs32_select(vf32_is_nan(vf32_from_bits(bits)), vs32_splat(INT32_MAX),
                       vs32_sub(vs32_xor(magnitude, sign), sign));
}

#endif

/* One vector of s64 elements as two of words, and its conversions to and from f32. */
#ifndef OPT_CORE_LONG_LANES_H
#define OPT_CORE_LONG_LANES_H

#include "opt/core/lanes.h"

VEC_PAIR(opt_longs, vs32, low, vs32, high)

VEC_INLINE opt_longs opt_longs_of(vs32 values) {
    return opt_longs_pair(values, vs32_shift_right(values, 31));
}

/* Lanes past the count are 0. */
VEC_INLINE opt_longs opt_longs_load(opt_lanes lanes) {
    if (opt_lanes_are_whole(lanes, sizeof(int64_t))) {
        const vf32 first = vf32_from_bits(vs32_load((const int32_t *)lanes.address));
        const vf32 second = vf32_from_bits(vs32_load((const int32_t *)lanes.address + VEC_LANES));
        return opt_longs_pair(vf32_bits(vf32_evens(first, second)),
                              vf32_bits(vf32_odds(first, second)));
    }
    const vs32 low = opt_lanes_load_bits(sizeof(int32_t), lanes);
    lanes.address += sizeof(int32_t);
    return opt_longs_pair(low, opt_lanes_load_bits(sizeof(int32_t), lanes));
}

VEC_INLINE void opt_longs_store(opt_lanes lanes, opt_longs values) {
    if (opt_lanes_are_whole(lanes, sizeof(int64_t))) {
        vs32_store_interleaved((int32_t *)lanes.address, opt_longs_low(values),
                               opt_longs_high(values));
        return;
    }
    opt_lanes_store_bits(sizeof(int32_t), lanes, opt_longs_low(values));
    lanes.address += sizeof(int32_t);
    opt_lanes_store_bits(sizeof(int32_t), lanes, opt_longs_high(values));
}

/* The nearest f32, or with `to_odd` that of its two neighbours whose last bit is set. */
static inline float opt_long_to_real(int64_t value, bool to_odd) {
    const uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
    const int excess = 63 - __builtin_clzll(magnitude | 1) - OPT_F32_FRACTION;
    if (!to_odd || excess <= 0) {
        return (float)value;
    }
    const uint64_t lost = magnitude & ((UINT64_C(1) << excess) - 1);
    const float rounded = (float)((magnitude - lost) | (uint64_t)(lost != 0) << excess);
    return value < 0 ? -rounded : rounded;
}

/* AVX2 has no such instruction, so a vector with a large value goes by lanes. */
VEC_INLINE vf32 opt_longs_to_reals(opt_longs values, bool to_odd) {
    const vs32 top = vs32_shift_right(opt_longs_low(values), to_odd ? OPT_F32_FRACTION + 1 : 31);
    const vmask is_small = vmask_and(vs32_equal(top, opt_longs_high(values)),
                                     vs32_equal(top, vs32_shift_right(opt_longs_low(values), 31)));
    if (!vmask_any(vmask_not(is_small))) {
        return vf32_from_s32(opt_longs_low(values));
    }
    int64_t longs[VEC_MOST_LANES];
    float reals[VEC_MOST_LANES];
    opt_longs_store((opt_lanes){(char *)longs, sizeof *longs, VEC_LANES}, values);
    for (int i = 0; i < VEC_LANES; i++) {
        reals[i] = opt_long_to_real(longs[i], to_odd);
    }
    return vf32_load(reals);
}

/* Rounds half to even and saturates. NaN becomes 0. */
VEC_INLINE opt_longs opt_longs_from_reals(vf32 values) {
    const vmask is_large = vf32_less_equal(vf32_splat(0x1p31F), vf32_abs(values));
    const opt_longs small = opt_longs_of(vs32_from_f32(values));
    if (!vmask_any(is_large)) {
        return small;
    }
    /* A large value is whole, and has so few digits that each of these steps is exact. */
    const vf32 size = vf32_abs(values);
    const vf32 high = vf32_trunc(vf32_mul(size, vf32_splat(0x1p-32F)));
    const vf32 rest = vf32_fma(high, vf32_splat(-0x1p32F), size);
    const vmask too_large = vf32_less_equal(vf32_splat(0x1p63F), size);
    const vs32 low = vs32_shift_left(vs32_from_f32(vf32_mul(rest, vf32_splat(0.5F))), 1);
    const vs32 sign = vs32_shift_right(vf32_bits(values), 31);
    const vs32 borrow = vs32_select(vs32_equal(low, vs32_zero()), sign, vs32_zero());
    const opt_longs large = opt_longs_pair(
        vs32_select(too_large, vs32_xor(vs32_splat(-1), sign), vs32_sub(vs32_xor(low, sign), sign)),
        vs32_sub(vs32_xor(vs32_from_f32(high), sign), vs32_select(too_large, vs32_zero(), borrow)));
    return opt_longs_pair(vs32_select(is_large, opt_longs_low(large), opt_longs_low(small)),
                          vs32_select(is_large, opt_longs_high(large), opt_longs_high(small)));
}

#endif

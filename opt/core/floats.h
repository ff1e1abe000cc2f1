/* The two conversions of each float that the processor does not convert.
 *
 * opt_decode_<name> takes an element in the lowest bits of each lane, and ignores the other bits.
 * opt_encode_<name> rounds half to even, and leaves the other bits unspecified. With `saturates`, a
 * float of 8 bits turns all that is past its range into its largest finite value. */
#ifndef OPT_CORE_FLOATS_H
#define OPT_CORE_FLOATS_H

#include "opt/core/format.h"
#include "opt/vector/vector.h"

enum { OPT_F32_FRACTION = 23, OPT_F32_BIAS = 127, OPT_F32_INFINITY = 0x7F800000 };

/* Drops the lowest bits of an integer, and rounds half to even. */
VEC_INLINE vs32 opt_round_off(vs32 bits, int dropped) {
    const vs32 is_odd = vs32_and(vs32_shift_right(bits, dropped), vs32_splat(1));
    const vs32 under_half = vs32_splat((1 << (dropped - 1)) - 1);
    return vs32_shift_right(vs32_add(vs32_add(bits, under_half), is_odd), dropped);
}

VEC_INLINE vf32 opt_decode_bf16(vs32 fields) {
    return vf32_from_bits(vs32_shift_left(fields, 16));
}

/* Rounding could carry a NaN into an infinity or a zero. */
VEC_INLINE vs32 opt_encode_bf16(vf32 values, bool saturates) {
    (void)saturates;
    const vs32 quiet = vs32_or(vs32_shift_right(vf32_bits(values), 16), vs32_splat(0x40));
    return vs32_select(vf32_is_nan(values), quiet, opt_round_off(vf32_bits(values), 16));
}

/* A sign, an exponent with the usual bias, and a fraction. Above the largest finite magnitude comes
 * the infinity, if there is one, and then NaNs. */
typedef struct {
    int bits, fraction;
    int32_t largest;
    bool has_infinity;
} opt_minifloat;

VEC_INLINE int32_t opt_minifloat_magnitudes(opt_minifloat type) {
    return (1 << (type.bits - 1)) - 1;
}

/* What to add to the exponent to make it that of an f32. */
VEC_INLINE int32_t opt_minifloat_rebias(opt_minifloat type) {
    return OPT_F32_BIAS - (opt_minifloat_magnitudes(type) >> (type.fraction + 1));
}

VEC_INLINE vf32 opt_power_of_two(int32_t biased_exponent) {
    return vf32_from_bits(vs32_splat(biased_exponent << OPT_F32_FRACTION));
}

/* No step makes an f32 denormal, which some processors take long over. */
VEC_INLINE vf32 opt_decode_minifloat(opt_minifloat type, vs32 fields) {
    const int32_t rebias = opt_minifloat_rebias(type);
    const vs32 magnitude = vs32_and(fields, vs32_splat(opt_minifloat_magnitudes(type)));
    const vf32 as_normal =
        vf32_from_bits(vs32_add(vs32_shift_left(magnitude, OPT_F32_FRACTION - type.fraction),
                                vf32_bits(opt_power_of_two(rebias))));
    /* This is the smaller of the two just where the exponent is 0. */
    const vf32 as_denormal =
        vf32_fma(as_normal, vf32_splat(2), vf32_neg(opt_power_of_two(rebias + 1)));
    vs32 bits = vf32_bits(vf32_at_most(as_denormal, as_normal));
    if (type.largest < opt_minifloat_magnitudes(type)) {
        const int32_t special = OPT_F32_INFINITY | (type.has_infinity ? 0 : OPT_F32_INFINITY >> 1);
        bits = vs32_select(vs32_less(vs32_splat(type.largest), magnitude),
                           vs32_or(bits, vs32_splat(special)), bits);
    }
    const vs32 sign = vs32_and(vs32_shift_left(fields, 32 - type.bits), vs32_splat(INT32_MIN));
    return vf32_from_bits(vs32_or(bits, sign));
}

VEC_INLINE vs32 opt_encode_minifloat(opt_minifloat type, vf32 values, bool saturates) {
    const int32_t rebias = opt_minifloat_rebias(type);
    const int dropped = OPT_F32_FRACTION - type.fraction;
    const vf32 size = vf32_abs(values);
    const vs32 as_normal =
        opt_round_off(vs32_sub(vf32_bits(size), vf32_bits(opt_power_of_two(rebias))), dropped);
    /* Beside this number, an f32 has the step of the type's denormals. */
    const vf32 coarse = opt_power_of_two(rebias + 1 + dropped);
    const vs32 as_denormal = vs32_sub(vf32_bits(vf32_add(size, coarse)), vf32_bits(coarse));
    const int32_t all_ones = opt_minifloat_magnitudes(type);
    const int32_t beyond = type.largest + (!saturates && type.largest < all_ones);
    vs32 magnitude =
        vs32_select(vf32_less(size, opt_power_of_two(rebias + 1)), as_denormal, as_normal);
    magnitude = vs32_select(vf32_is_nan(values), vs32_splat(all_ones),
                            vs32_min(magnitude, vs32_splat(beyond)));
    return vs32_or(magnitude,
                   vs32_shift_left(vs32_shift_right(vf32_bits(values), 31), type.bits - 1));
}

#define OPT_MINIFLOAT(name, ...)                                                                   \
    VEC_INLINE vf32 opt_decode_##name(vs32 fields) {                                               \
        return opt_decode_minifloat((opt_minifloat){__VA_ARGS__}, fields);                         \
    }                                                                                              \
    VEC_INLINE vs32 opt_encode_##name(vf32 values, bool saturates) {                               \
        return opt_encode_minifloat((opt_minifloat){__VA_ARGS__}, values, saturates);              \
    }

OPT_MINIFLOAT(f8e4m3, .bits = 8, .fraction = 3, .largest = 0x7E)
OPT_MINIFLOAT(f8e5m2, .bits = 8, .fraction = 2, .largest = 0x7B, .has_infinity = true)
OPT_MINIFLOAT(f4e2m1, .bits = 4, .fraction = 1, .largest = 0x7)

/* The same by type, which should be a constant. */

VEC_INLINE vf32 opt_decode(plumb_dtype type, vs32 fields) {
    switch (type) {
#define OPT_DECODE(dtype, name, bits, kind, is_signed)                                             \
    case dtype:                                                                                    \
        return opt_decode_##name(fields);
        OPT_EACH_ENCODED_FLOAT(OPT_DECODE)
#undef OPT_DECODE
    default:
        return vf32_from_bits(fields);
    }
}

VEC_INLINE vs32 opt_encode(plumb_dtype type, vf32 values, bool saturates) {
    switch (type) {
#define OPT_ENCODE(dtype, name, bits, kind, is_signed)                                             \
    case dtype:                                                                                    \
        return opt_encode_##name(values, saturates);
        OPT_EACH_ENCODED_FLOAT(OPT_ENCODE)
#undef OPT_ENCODE
    default:
        return vf32_bits(values);
    }
}

#endif

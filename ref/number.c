#include "ref/number.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* s64 stops where a double stops holding every integer. */
static const ref_format formats[REF_DTYPE_COUNT] = {
    [PLUMB_F32] = {"f32", 4, true, false, 24, -149, -FLT_MAX, FLT_MAX},
    [PLUMB_F16] = {"f16", 2, true, false, 11, -24, -65504, 65504},
    [PLUMB_S32] = {"s32", 4, false, false, 31, 0, INT32_MIN, INT32_MAX},
    [PLUMB_QU8] = {"qu8", 1, false, true, 8, 0, 0, 255},
    [PLUMB_QS8] = {"qs8", 1, false, true, 8, 0, -128, 127},
    [PLUMB_S64] = {"s64", 8, false, false, 53, 0, -0x1p53, 0x1p53},
};

const ref_format *ref_format_of(plumb_dtype dtype) {
    return &formats[dtype];
}

/* These two read and write a double's exponent field: libm's calls are too slow for a loop over
 * billions of elements. */
static int exponent_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (int)(bits >> 52 & 0x7ff) - 1023;
}

static double two_to(int exponent) {
    const uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

double ref_half_step(plumb_dtype dtype, double stored) {
    const ref_format *format = &formats[dtype];
    if (!format->floating) {
        return 0.5;
    }
    const int exponent = exponent_of(stored) + 1 - format->digits;
    return two_to((exponent > format->least_exponent ? exponent : format->least_exponent) - 1);
}

double ref_round(plumb_dtype dtype, double value) {
    const ref_format *format = &formats[dtype];
    if (!format->floating) {
        return nearbyint(fmin(fmax(value, format->lowest), format->highest));
    }
    if (!isfinite(value)) {
        return value;
    }
    const double step = 2 * ref_half_step(dtype, value);
    const double rounded = nearbyint(value / step) * step;
    return fabs(rounded) > format->highest ? copysign(INFINITY, value) : rounded;
}

double ref_wrap_s32(double value) {
    const double whole = trunc(value);
    return whole - 0x1p32 * floor((whole + 0x1p31) / 0x1p32);
}

double ref_least_normal(plumb_dtype dtype) {
    const ref_format *format = ref_format_of(dtype);
    return format->floating ? ldexp(1, format->least_exponent + format->digits - 1) : 0;
}

bool ref_is_power_of_two(double value) {
    return isnormal(value) && value == two_to(exponent_of(value));
}

static double decode_half(uint16_t bits) {
    const int exponent = bits >> 10 & 31;
    const int fraction = bits & 1023;
    double magnitude = fraction * 0x1p-24;
    if (exponent == 31) {
        magnitude = fraction ? NAN : INFINITY;
    } else if (exponent > 0) {
        magnitude = (1024 + fraction) * two_to(exponent - 25);
    }
    return bits >> 15 ? -magnitude : magnitude;
}

static uint16_t encode_half(double value) {
    const double magnitude = fabs(ref_round(PLUMB_F16, value));
    const int exponent = exponent_of(magnitude);
    int bits;
    if (!isfinite(magnitude)) {
        bits = isnan(magnitude) ? 0x7e00 : 0x7c00;
    } else if (exponent < -14) {
        bits = (int)(magnitude * 0x1p24);
    } else {
        bits = ((exponent + 14) << 10) + (int)(magnitude * two_to(10 - exponent));
    }
    return (uint16_t)(signbit(value) ? bits | 0x8000 : bits);
}

/* Each row is a type, its C type, and the conversions to and from a double. */
#define EACH_FORMAT(X)                                                                             \
    X(PLUMB_F32, float, (double), (float))                                                         \
    X(PLUMB_F16, uint16_t, decode_half, encode_half)                                               \
    X(PLUMB_S32, int32_t, (double), (int32_t))                                                     \
    X(PLUMB_QU8, uint8_t, (double), (uint8_t))                                                     \
    X(PLUMB_QS8, int8_t, (double), (int8_t))                                                       \
    X(PLUMB_S64, int64_t, (double), (int64_t))

void ref_load(plumb_dtype dtype, const void *from, int64_t stride, int64_t count, double *to,
              int64_t step) {
#define LOAD(name, type, decode, encode)                                                           \
    case name:                                                                                     \
        for (int64_t i = 0; i < count; i++) {                                                      \
            type element;                                                                          \
            memcpy(&element, (const char *)from + i * stride, sizeof element);                     \
            to[i * step] = decode(element);                                                        \
        }                                                                                          \
        break;
    switch (dtype) { EACH_FORMAT(LOAD) }
}

void ref_store(plumb_dtype dtype, const double *from, int64_t step, int64_t count, void *to,
               int64_t stride) {
#define STORE(name, type, decode, encode)                                                          \
    case name:                                                                                     \
        for (int64_t i = 0; i < count; i++) {                                                      \
            const type element = encode(from[i * step]);                                           \
            memcpy((char *)to + i * stride, &element, sizeof element);                             \
        }                                                                                          \
        break;
    switch (dtype) { EACH_FORMAT(STORE) }
}

#include "ref/number.h"

#include <float.h>
#include <math.h>
#include <string.h>

/* s64 stops where a double stops holding every integer. */
const ref_format ref_formats[REF_DTYPE_COUNT] = {
    [PLUMB_F32] = {"f32", 4, true, false, 24, -149, -FLT_MAX, FLT_MAX},
    [PLUMB_F16] = {"f16", 2, true, false, 11, -24, -65504, 65504},
    [PLUMB_S32] = {"s32", 4, false, false, 31, 0, INT32_MIN, INT32_MAX},
    [PLUMB_QU8] = {"qu8", 1, false, true, 8, 0, 0, 255},
    [PLUMB_QS8] = {"qs8", 1, false, true, 8, 0, -128, 127},
    [PLUMB_S64] = {"s64", 8, false, false, 53, 0, -0x1p53, 0x1p53},
};

double ref_round(plumb_dtype dtype, double value) {
    const ref_format *format = ref_format_of(dtype);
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
    return isnormal(value) && value == ref_two_to(ref_exponent_of(value));
}

static double decode_half(uint16_t bits) {
    const int exponent = bits >> 10 & 31;
    const int fraction = bits & 1023;
    double magnitude = fraction * 0x1p-24;
    if (exponent == 31) {
        magnitude = fraction ? NAN : INFINITY;
    } else if (exponent > 0) {
        magnitude = (1024 + fraction) * ref_two_to(exponent - 25);
    }
    return bits >> 15 ? -magnitude : magnitude;
}

static uint16_t encode_half(double value) {
    const double magnitude = fabs(ref_round(PLUMB_F16, value));
    const int exponent = ref_exponent_of(magnitude);
    int bits;
    if (!isfinite(magnitude)) {
        bits = isnan(magnitude) ? 0x7e00 : 0x7c00;
    } else if (exponent < -14) {
        bits = (int)(magnitude * 0x1p24);
    } else {
        bits = ((exponent + 14) << 10) + (int)(magnitude * ref_two_to(10 - exponent));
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

static inline void load(plumb_dtype dtype, const char *restrict from, int64_t stride, int64_t count,
                        double *restrict to, int64_t step) {
#define LOAD(name, type, decode, encode)                                                           \
    case name:                                                                                     \
        for (int64_t i = 0; i < count; i++) {                                                      \
            type element;                                                                          \
            memcpy(&element, from + i * stride, sizeof element);                                   \
            to[i * step] = decode(element);                                                        \
        }                                                                                          \
        break;
    switch (dtype) { EACH_FORMAT(LOAD) }
}

static inline void store(plumb_dtype dtype, const double *restrict from, int64_t step,
                         int64_t count, char *restrict to, int64_t stride) {
#define STORE(name, type, decode, encode)                                                          \
    case name:                                                                                     \
        for (int64_t i = 0; i < count; i++) {                                                      \
            const type element = encode(from[i * step]);                                           \
            memcpy(to + i * stride, &element, sizeof element);                                     \
        }                                                                                          \
        break;
    switch (dtype) { EACH_FORMAT(STORE) }
}

/* The commonest line gets a call of its own, whose constants turn the loop into vector code. */
static bool is_dense_f32(plumb_dtype dtype, int64_t stride, int64_t step) {
    return dtype == PLUMB_F32 && stride == sizeof(float) && step == 1;
}

void ref_load(plumb_dtype dtype, const void *from, int64_t stride, int64_t count, double *to,
              int64_t step) {
    if (is_dense_f32(dtype, stride, step)) {
        load(PLUMB_F32, from, sizeof(float), count, to, 1);
    } else {
        load(dtype, from, stride, count, to, step);
    }
}

void ref_store(plumb_dtype dtype, const double *from, int64_t step, int64_t count, void *to,
               int64_t stride) {
    if (is_dense_f32(dtype, stride, step)) {
        store(PLUMB_F32, from, 1, count, to, sizeof(float));
    } else {
        store(dtype, from, step, count, to, stride);
    }
}

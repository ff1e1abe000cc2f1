#include "ref/number.h"

#include <math.h>
#include <strings.h>

static double round_integer(const ref_format *format, double value) {
    return nearbyint(fmin(fmax(value, format->lowest), format->highest));
}

static double round_float(const ref_format *format, double value) {
    if (!isfinite(value)) {
        return value;
    }
    const double step = ref_two_to(ref_step_exponent(format, value));
    const double rounded = nearbyint(value / step) * step;
    return fabs(rounded) > format->highest ? copysign(INFINITY, value) : rounded;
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

/* The loops of one format. Dense lines are the commonest, and constant steps make theirs faster. */
#define DEFINE_LOOPS(dtype, kind, element, decode, encode, ...)                                    \
    static inline void load_any_##dtype(const char *restrict from, int64_t stride, int64_t count,  \
                                        double *restrict to, int64_t step) {                       \
        for (int64_t i = 0; i < count; i++) {                                                      \
            element stored;                                                                        \
            memcpy(&stored, from + i * stride, sizeof stored);                                     \
            to[i * step] = decode(stored);                                                         \
        }                                                                                          \
    }                                                                                              \
    static inline void store_any_##dtype(const double *restrict from, int64_t step, int64_t count, \
                                         char *restrict to, int64_t stride) {                      \
        for (int64_t i = 0; i < count; i++) {                                                      \
            const element stored = encode(from[i * step]);                                         \
            memcpy(to + i * stride, &stored, sizeof stored);                                       \
        }                                                                                          \
    }                                                                                              \
    static void load_##dtype(const char *from, int64_t stride, int64_t count, double *to,          \
                             int64_t step) {                                                       \
        if (stride == sizeof(element) && step == 1) {                                              \
            load_any_##dtype(from, sizeof(element), count, to, 1);                                 \
        } else {                                                                                   \
            load_any_##dtype(from, stride, count, to, step);                                       \
        }                                                                                          \
    }                                                                                              \
    static void store_##dtype(const double *from, int64_t step, int64_t count, char *to,           \
                              int64_t stride) {                                                    \
        if (stride == sizeof(element) && step == 1) {                                              \
            store_any_##dtype(from, 1, count, to, sizeof(element));                                \
        } else {                                                                                   \
            store_any_##dtype(from, step, count, to, stride);                                      \
        }                                                                                          \
    }

REF_EACH_FORMAT(DEFINE_LOOPS)

#define FORMAT(dtype, kind, element, decode, encode, ...)                                          \
    [dtype] = {__VA_ARGS__,                                                                        \
               .floating = (kind) == REF_KIND_FLOAT,                                               \
               .quantized = (kind) == REF_KIND_CODE,                                               \
               .wraps = (kind) == REF_KIND_INTEGER,                                                \
               .bytes = sizeof(element),                                                           \
               .load = load_##dtype,                                                               \
               .store = store_##dtype},
#define NAME(dtype, kind, element, decode, encode, name, ...) [dtype] = (name),

const ref_format ref_formats[REF_DTYPE_COUNT] = {REF_EACH_FORMAT(FORMAT)};
const char *const ref_dtype_names[REF_DTYPE_COUNT + 1] = {REF_EACH_FORMAT(NAME)};

static bool has_name(const ref_format *format, const char *name) {
    bool found = strcasecmp(format->name, name) == 0;
    for (int i = 0; i < REF_MAX_OTHER_NAMES && format->other_names[i]; i++) {
        found = found || strcasecmp(format->other_names[i], name) == 0;
    }
    return found;
}

int ref_dtype_named(const char *name) {
    for (int dtype = 0; dtype < REF_DTYPE_COUNT; dtype++) {
        if (has_name(&ref_formats[dtype], name)) {
            return dtype;
        }
    }
    return -1;
}

int ref_dtype_of_numpy(char kind, int bytes) {
    for (int dtype = 0; dtype < REF_DTYPE_COUNT; dtype++) {
        if (ref_formats[dtype].numpy[1] == kind && ref_formats[dtype].bytes == bytes) {
            return dtype;
        }
    }
    return -1;
}

double ref_wrap(plumb_dtype dtype, double value) {
    const ref_format *format = ref_format_of(dtype);
    const double whole = trunc(value);
    return whole -
           ref_two_to(format->bits) * floor((whole - format->lowest) * ref_two_to(-format->bits));
}

double ref_least_normal(plumb_dtype dtype) {
    const ref_format *format = ref_format_of(dtype);
    return format->floating ? ref_two_to(format->least_exponent + format->digits - 1) : 0;
}

bool ref_is_power_of_two(double value) {
    return isnormal(value) && value == ref_two_to(ref_exponent_of(value));
}

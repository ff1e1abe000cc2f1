#include "ref/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

double ref_round(plumb_dtype dtype, double value) {
    const ref_format *format = ref_format_of(dtype);
    if (!format->floating) {
        return nearbyint(fmin(fmax(value, format->lowest), format->highest));
    }
    if (!isfinite(value)) {
        return value;
    }
    const double step = ref_two_to(ref_step_exponent(format, value));
    const double rounded = nearbyint(value / step) * step;
    return fabs(rounded) > format->highest ? copysign(INFINITY, value) : rounded;
}

/* Floats that C lacks. Their magnitudes count up through the denormals and then each binade, and
 * those past the highest number are infinity, if there is one, and NaN. */
static inline double decode_float(plumb_dtype dtype, unsigned bits) {
    const ref_format *format = ref_format_of(dtype);
    const unsigned sign = 1U << (format->bits - 1);
    const unsigned one = 1U << (format->digits - 1);
    const int binade = (int)((bits & (sign - 1)) >> (format->digits - 1));
    const unsigned fraction = bits & (one - 1);
    double magnitude = binade == 0
                           ? fraction * ref_two_to(format->least_exponent)
                           : (one + fraction) * ref_two_to(format->least_exponent + binade - 1);
    if (magnitude > format->highest) {
        magnitude = fraction ? NAN : INFINITY;
    }
    return bits & sign ? -magnitude : magnitude;
}

static inline unsigned encode_float(plumb_dtype dtype, double value) {
    const ref_format *format = ref_format_of(dtype);
    const unsigned sign = 1U << (format->bits - 1);
    const unsigned one = 1U << (format->digits - 1);
    const double magnitude = fabs(ref_round(dtype, value));
    unsigned bits;
    if (isfinite(magnitude)) {
        const int step = ref_step_exponent(format, magnitude);
        bits = (step - format->least_exponent) * one + (unsigned)(magnitude * ref_two_to(-step));
    } else {
        bits = sign - (format->lacks_infinity ? 1 : isnan(magnitude) ? one / 2 : one);
    }
    return signbit(value) ? bits | sign : bits;
}

#define FLOAT_CONVERSIONS(name, dtype, element)                                                    \
    static double decode_##name(element bits) {                                                    \
        return decode_float(dtype, bits);                                                          \
    }                                                                                              \
    static element encode_##name(double value) {                                                   \
        return (element)encode_float(dtype, value);                                                \
    }

FLOAT_CONVERSIONS(f16, PLUMB_F16, uint16_t)
FLOAT_CONVERSIONS(bf16, PLUMB_BF16, uint16_t)
FLOAT_CONVERSIONS(f8e4m3, PLUMB_F8E4M3, uint8_t)
FLOAT_CONVERSIONS(f8e5m2, PLUMB_F8E5M2, uint8_t)
FLOAT_CONVERSIONS(f4e2m1, PLUMB_F4E2M1, uint8_t)

/* The loops of one format. Dense lines are the commonest, and constant steps make theirs faster. */
#define DEFINE_LOOPS(dtype, kind, width, element, decode, encode, ...)                             \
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

#define FORMAT(dtype, kind, width, element, decode, encode, ...)                                   \
    [dtype] = {__VA_ARGS__,                                                                        \
               .floating = (kind) == REF_KIND_FLOAT,                                               \
               .quantized = (kind) == REF_KIND_CODE,                                               \
               .wraps = (kind) == REF_KIND_INTEGER,                                                \
               .bits = (width),                                                                    \
               .bytes = sizeof(element),                                                           \
               .load = load_##dtype,                                                               \
               .store = store_##dtype},
#define NAME(dtype, kind, width, element, decode, encode, name, ...) [dtype] = (name),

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

ref_type_list ref_list_types(unsigned types) {
    ref_type_list list = {""};
    for (int dtype = 0; dtype < REF_DTYPE_COUNT; dtype++) {
        const size_t used = strlen(list.text);
        if (ref_is_among(dtype, types)) {
            snprintf(list.text + used, sizeof list.text - used, "%s%s", used ? " " : "",
                     ref_dtype_names[dtype]);
        }
    }
    return list;
}

int ref_dtype_of_numpy(char kind, int bytes) {
    for (int dtype = 0; dtype < REF_DTYPE_COUNT; dtype++) {
        if (ref_formats[dtype].numpy[1] == kind && ref_formats[dtype].numpy[2] - '0' == bytes) {
            return dtype;
        }
    }
    return -1;
}

double ref_wrap(plumb_dtype dtype, double value) {
    const ref_format *format = ref_format_of(dtype);
    const double whole = trunc(value);
    if (format->bits > DBL_MANT_DIG) {
        return fabs(whole) <= format->highest ? whole : NAN;
    }
    return whole -
           ref_two_to(format->bits) * floor((whole - format->lowest) * ref_two_to(-format->bits));
}

double ref_least_normal(plumb_dtype dtype) {
    const ref_format *format = ref_format_of(dtype);
    return format->floating ? ref_two_to(format->least_exponent + format->digits - 1) : 0;
}

const char *const ref_scale_dtype_names[] = {"f32", "f16", "bf16", "e8m0", NULL};

static const plumb_dtype floating_scales[] = {
    [PLUMB_SCALE_F32] = PLUMB_F32, [PLUMB_SCALE_F16] = PLUMB_F16, [PLUMB_SCALE_BF16] = PLUMB_BF16};

#define MOST_E8M0_EXPONENT 127

double ref_round_scale(plumb_scale_dtype dtype, double value) {
    if (dtype != PLUMB_SCALE_E8M0) {
        return ref_round(floating_scales[dtype], value);
    }
    const int exponent = ref_exponent_of(value * M_SQRT2);
    return value > 0 && abs(exponent) <= MOST_E8M0_EXPONENT ? ref_two_to(exponent) : NAN;
}

double ref_least_normal_scale(plumb_scale_dtype dtype) {
    return ref_least_normal(dtype == PLUMB_SCALE_E8M0 ? REF_DEFAULT_DTYPE : floating_scales[dtype]);
}

bool ref_is_power_of_two(double value) {
    return isnormal(value) && value == ref_two_to(ref_exponent_of(value));
}

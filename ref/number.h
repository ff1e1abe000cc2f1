/* Number formats. A "stored value" is what an element holds, as a double: a code, if quantized. */
#ifndef REF_NUMBER_H
#define REF_NUMBER_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "plumbline.h"

#define REF_DTYPE_COUNT 6

typedef struct {
    const char *name;
    int64_t bytes;
    bool floating;
    bool quantized;
    int digits;         /* Significant bits. */
    int least_exponent; /* The smallest step between two values is 2 to this. */
    double lowest, highest;
} ref_format;

extern const ref_format ref_formats[REF_DTYPE_COUNT];

static inline const ref_format *ref_format_of(plumb_dtype dtype) {
    return &ref_formats[dtype];
}

/* These two read and write a double's exponent field: libm's calls are too slow for a loop over
 * billions of elements. */
static inline int ref_exponent_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (int)(bits >> 52 & 0x7ff) - 1023;
}

static inline double ref_two_to(int exponent) {
    const uint64_t bits = (uint64_t)(exponent + 1023) << 52;
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* The nearest stored value, ties to even. Floats overflow to infinity, integers saturate. */
double ref_round(plumb_dtype dtype, double value);

/* Half the distance from a stored value to its neighbour away from zero. */
static inline double ref_half_step(plumb_dtype dtype, double stored) {
    const ref_format *format = ref_format_of(dtype);
    if (!format->floating) {
        return 0.5;
    }
    const int exponent = ref_exponent_of(stored) + 1 - format->digits;
    return ref_two_to((exponent > format->least_exponent ? exponent : format->least_exponent) - 1);
}

/* Truncates, then wraps as 32-bit arithmetic does. */
double ref_wrap_s32(double value);

/* Below this, a value of a floating type is denormal. 0 for any other type. */
double ref_least_normal(plumb_dtype dtype);

bool ref_is_power_of_two(double value);

/* `stride` is in bytes, `step` in doubles. */
void ref_load(plumb_dtype dtype, const void *from, int64_t stride, int64_t count, double *to,
              int64_t step);

/* Floats are rounded. Integers must be stored values already. */
void ref_store(plumb_dtype dtype, const double *from, int64_t step, int64_t count, void *to,
               int64_t stride);

#endif

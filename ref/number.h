/* Number formats. A "stored value" is what an element holds, as a double: a code, if quantized. */
#ifndef REF_NUMBER_H
#define REF_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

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

const ref_format *ref_format_of(plumb_dtype dtype);

/* The nearest stored value, ties to even. Floats overflow to infinity, integers saturate. */
double ref_round(plumb_dtype dtype, double value);

/* Half the distance from a stored value to its neighbour away from zero. */
double ref_half_step(plumb_dtype dtype, double stored);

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

/* Number formats. A "stored value" is what an element holds, as a double: a code, if quantized. */
#ifndef REF_NUMBER_H
#define REF_NUMBER_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "ref/formats.h"

#define REF_MAX_OTHER_NAMES 3

typedef struct {
    const char *name;
    const char *other_names[REF_MAX_OTHER_NAMES];
    const char *numpy; /* A type of NumPy's own that holds its values. */
    double lowest, highest;
    int digits;              /* Significant bits. */
    int least_exponent;      /* The smallest step between two values is 2 to this. */
    uint32_t signalling_nan; /* Of a float: one that no kernel makes, repeated to fill 32 bits. */
    bool lacks_infinity, lacks_nan; /* Of a float. */

    /* These follow from the row's kind, bits, element and conversions. */
    bool floating, quantized, wraps;
    int bits;
    int64_t bytes; /* Of an element that stands alone, and is not packed with others. */
    void (*load)(const char *from, int64_t stride, int64_t count, double *to, int64_t step);
    void (*store)(const double *from, int64_t step, int64_t count, char *to, int64_t stride);
} ref_format;

extern const ref_format ref_formats[REF_DTYPE_COUNT];

/* The name of each type, then NULL. */
extern const char *const ref_dtype_names[REF_DTYPE_COUNT + 1];

static inline const ref_format *ref_format_of(plumb_dtype dtype) {
    return &ref_formats[dtype];
}

/* The type with that name or other name, in any case. -1 if there is none. */
int ref_dtype_named(const char *name);

typedef struct {
    char text[REF_DTYPE_COUNT * 8];
} ref_type_list;

/* The names of a set of types, with spaces between them. */
ref_type_list ref_list_types(unsigned types);

/* The first type whose NumPy type is of that kind ('f', 'i' or 'u') and size, or -1. */
int ref_dtype_of_numpy(char kind, int bytes);

static inline bool ref_is_among(plumb_dtype dtype, unsigned types) {
    return types & REF_TYPE(dtype);
}

static inline bool ref_is_signed(plumb_dtype dtype) {
    return ref_format_of(dtype)->lowest < 0;
}

/* The significant bits of the type in which kernels are taken to compute. */
static inline int ref_default_digits(void) {
    return ref_format_of(REF_DEFAULT_DTYPE)->digits;
}

/* A float that keeps all of those bits, so that its own rounding hides no error of a kernel. */
static inline bool ref_has_full_precision(plumb_dtype dtype) {
    return ref_format_of(dtype)->floating && ref_format_of(dtype)->digits >= ref_default_digits();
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

/* The nearest stored value, ties to even. Integers saturate. Floats overflow to infinity, also
 * those that lack it: such a type stores NaN in its place, or else its largest number. */
double ref_round(plumb_dtype dtype, double value);

/* The name of each plumb_scale_dtype, then NULL. */
extern const char *const ref_scale_dtype_names[];

/* The nearest number that a scale of that type can be. Infinite or NaN if there is none. */
double ref_round_scale(plumb_scale_dtype dtype, double value);
double ref_least_normal_scale(plumb_scale_dtype dtype);

/* The distance from a value of a floating type to its neighbour away from zero is 2 to this. */
static inline int ref_step_exponent(const ref_format *format, double value) {
    const int exponent = ref_exponent_of(value) + 1 - format->digits;
    return exponent > format->least_exponent ? exponent : format->least_exponent;
}

/* Half the distance from a stored value to its neighbour away from zero. */
static inline double ref_half_step(plumb_dtype dtype, double stored) {
    const ref_format *format = ref_format_of(dtype);
    return format->floating ? ref_two_to(ref_step_exponent(format, stored) - 1) : 0.5;
}

/* Truncates, then wraps as the arithmetic of that integer type does. NaN past the end of s64. */
double ref_wrap(plumb_dtype dtype, double value);

/* Below this, a value of a floating type is denormal. 0 for any other type. */
double ref_least_normal(plumb_dtype dtype);

static inline bool ref_fits_f32(double value) {
    return (double)(float)value == value;
}

bool ref_is_power_of_two(double value);

/* `stride` is in bytes, `step` in doubles. */
static inline void ref_load(plumb_dtype dtype, const void *from, int64_t stride, int64_t count,
                            double *to, int64_t step) {
    ref_format_of(dtype)->load(from, stride, count, to, step);
}

/* Floats are rounded. Integers must be stored values already. */
static inline void ref_store(plumb_dtype dtype, const double *from, int64_t step, int64_t count,
                             void *to, int64_t stride) {
    ref_format_of(dtype)->store(from, step, count, to, stride);
}

#endif

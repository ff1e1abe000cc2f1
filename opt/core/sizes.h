/* 64-bit arithmetic on sizes and ranges. */
#ifndef OPT_CORE_SIZES_H
#define OPT_CORE_SIZES_H

#include <stdint.h>

/* The result of a size calculation that overflowed or had a negative operand. It passes through
 * later calculations, so that a formula needs one check, at its end. */
#define OPT_OVERFLOW INT64_C(-1)

static inline int64_t opt_size_add(int64_t a, int64_t b) {
    int64_t sum = 0;
    return a < 0 || b < 0 || __builtin_add_overflow(a, b, &sum) ? OPT_OVERFLOW : sum;
}

static inline int64_t opt_size_mul(int64_t a, int64_t b) {
    int64_t product = 0;
    return a < 0 || b < 0 || __builtin_mul_overflow(a, b, &product) ? OPT_OVERFLOW : product;
}

static inline int64_t opt_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t opt_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

static inline int64_t opt_clamp(int64_t value, int64_t low, int64_t high) {
    return opt_min(opt_max(value, low), high);
}

/* The divisor is positive; the dividend may have either sign. */
static inline int64_t opt_floor_div(int64_t dividend, int64_t divisor) {
    return dividend / divisor - (dividend % divisor < 0);
}

static inline int64_t opt_ceil_div(int64_t dividend, int64_t divisor) {
    return dividend / divisor + (dividend % divisor > 0);
}

/* The greatest. */
static inline int64_t opt_common_divisor(int64_t a, int64_t b) {
    return b == 0 ? a : opt_common_divisor(b, a % b);
}

static inline int64_t opt_size_round_up(int64_t size, int64_t multiple) {
    return size < 0 ? OPT_OVERFLOW : opt_size_mul(opt_ceil_div(size, multiple), multiple);
}

/* From `begin` up to, but without, `end`. Never reversed. */
typedef struct {
    int64_t begin, end;
} opt_range;

static inline int64_t opt_range_length(opt_range range) {
    return range.end - range.begin;
}

/* The part of [begin, end) that lies in `limits`. */
static inline opt_range opt_range_within(int64_t begin, int64_t end, opt_range limits) {
    const int64_t first = opt_clamp(begin, limits.begin, limits.end);
    return (opt_range){first, opt_clamp(end, first, limits.end)};
}

#endif

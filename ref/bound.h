/* Values that carry the error that a right f32 kernel may have. docs/verdicts.md derives them. */
#ifndef REF_BOUND_H
#define REF_BOUND_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include "ref/context.h"

/* The rounding to the output's type comes on top, so a correctly rounded result has bound 0. */
typedef struct {
    double value;
    double bound; /* No right kernel is further from the value. */
    /* At least the mean squared error of a right kernel; 0 if there is no model. */
    double variance;
} ref_result;

static inline ref_result ref_exact(double value) {
    return (ref_result){.value = value};
}

/* An assignment, field by field. GCC copies a whole struct through the stack, and the processor
 * stalls on that for longer than most elements take. */
static inline void ref_put(ref_result *to, ref_result result) {
    to->value = result.value;
    to->bound = result.bound;
    to->variance = result.variance;
}

/* Any element passes, and is counted as unjudged. */
static inline ref_result ref_unjudged(void) {
    return (ref_result){.bound = INFINITY};
}

/* The same, where the `ref` backend should still give its best value. */
static inline ref_result ref_open(double value) {
    return (ref_result){isfinite(value) ? value : 0, INFINITY, 0};
}

/* `value` multiplies the ordinary factors, and `absorbing` the zeros, infinities and NaNs. `least`
 * and `most` multiply the ordinary ones below 1/2 and above 2, which decide how far a partial
 * product can stray. Factors near 1 would have to be sorted to leave the range. */
typedef struct {
    double value, absorbing, least, most;
    int64_t count;
} ref_product;

#define REF_EMPTY_PRODUCT ((ref_product){1, 1, 1, 1, 0})

static inline void ref_product_add(ref_product *product, double factor) {
    const double size = fabs(factor);
    product->count++;
    if (size == 0 || !isfinite(size)) {
        product->absorbing *= factor;
        return;
    }
    product->value *= factor;
    product->least *= size < 0.5 ? size : 1;
    product->most *= size > 2 ? size : 1;
}

ref_result ref_product_result(const ref_context *ctx, const ref_product *product);

typedef struct {
    double total;     /* These three are of the finite terms. */
    double magnitude; /* The sum of |term|. */
    double squares;
    double not_finite; /* The sum of the others. */
    int64_t count;
    int64_t zeros; /* Terms that the caller knows to be 0, and so to cost no rounding. */
    /* A narrow accumulator also rounds two factors of each term, unless there are none or the
     * caller counts that itself. */
    bool without_factors;
} ref_sum;

static inline void ref_sum_add(ref_sum *sum, double term) {
    sum->count++;
    if (!isfinite(term)) {
        sum->not_finite += term;
        return;
    }
    sum->total += term;
    sum->magnitude += fabs(term);
    sum->squares += term * term;
}

void ref_sum_add_products(const ref_context *ctx, ref_sum *sum, const double *a, const double *b,
                          int64_t count);
int64_t ref_count_zeros(const double *values, int64_t count);

/* Whether, in some order, a partial sum is too large for the accumulator. */
bool ref_sum_may_overflow(const ref_context *ctx, const ref_sum *sum);

/* What that adds in the chosen order: 0, an infinity or NaN. */
double ref_sum_overflow(const ref_context *ctx, const ref_sum *sum);

/* The sum in any order, each term rounded at most once before it is added. `grain` is a power of
 * two of which every term is a multiple, or 0. */
ref_result ref_sum_result(const ref_context *ctx, const ref_sum *sum, double grain);

/* The sum over `divisor`, whether the total is scaled or each term. */
ref_result ref_mean(const ref_context *ctx, const ref_sum *sum, double grain, double divisor);

/* The same value after so many more roundings. */
ref_result ref_rounded(const ref_context *ctx, ref_result result, double roundings);

/* The p-th root of a result that cannot be negative. */
ref_result ref_root(const ref_context *ctx, ref_result result, double p);

/* NaN stays NaN, unless it is declared ignored. The first is the rare half of the second. */
ref_result ref_clamp_at_limit(const ref_context *ctx, ref_result result, double low, double high);

static inline ref_result ref_clamp(const ref_context *ctx, ref_result result, double low,
                                   double high) {
    const bool inside = result.value - result.bound > low && result.value + result.bound < high;
    return inside ? result : ref_clamp_at_limit(ctx, result, low, high);
}

/* The larger and the smaller of two numbers, or NaN if either is. */
static inline double ref_larger(double a, double b) {
    return a > b || isnan(a) ? a : b;
}

static inline double ref_smaller(double a, double b) {
    return a < b || isnan(a) ? a : b;
}

/* NaN is the same as NaN, and 0 is not the same as -0. */
static inline bool ref_is_same_value(double a, double b) {
    return isnan(a) ? isnan(b) : a == b && !signbit(a) == !signbit(b);
}

/* The context is read first, whatever the value, so that a loop can read it once. */
static inline bool ref_is_ignored(const ref_context *ctx, double value) {
    return ctx->declared.nan == REF_NAN_IGNORED && isnan(value);
}

/* The result of a search that began at `start`. Among nothing but ignored NaNs, one kernel keeps
 * its starting value and another its first element. */
static inline ref_result ref_extreme(const ref_context *ctx, double value, double start) {
    return value == start && ctx->declared.nan == REF_NAN_IGNORED ? ref_unjudged()
                                                                  : ref_exact(value);
}

#endif

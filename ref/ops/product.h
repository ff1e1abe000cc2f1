/* What convolutions and matrix products share: the end of a sum, and the sizes of their data. */
#ifndef REF_OPS_PRODUCT_H
#define REF_OPS_PRODUCT_H

#include "ref/mix.h"
#include "ref/ops/dot.h"

/* The flags of the first operand, of the weights and of the bias. */
#define REF_ACTIVATIONS (REF_PER_CHANNEL | REF_PER_BLOCK)
#define REF_WEIGHTS (REF_PARAMETER | REF_ACTIVATIONS)
#define REF_ADDEND (REF_PARAMETER | REF_PER_CHANNEL | REF_OPTIONAL)

/* Weights are converted this many at a time, which fits a cache. */
#define REF_WEIGHT_BATCH 65536

typedef struct {
    double low, high;
} ref_limits;

extern const ref_attribute_spec ref_clamp_spec;

ref_limits ref_clamp_limits(const ref_problem *problem);

/* What the types of a product do to each of its sums. */
typedef struct {
    plumb_dtype dtype;
    int64_t roundings; /* Of applying scales, and of making floats of integers. */
    double underflow;  /* Of each term, if the product of two scales may be a denormal. */
    bool may_shift;    /* A kernel may sum an operand's zero points apart, even if they are 0. */
} ref_product_types;

ref_product_types ref_product_types_of(const ref_context *ctx, const ref_problem *problem);

/* The finished sum, before its clamp. An integer result has wrapped. */
static inline ref_result ref_product_total(const ref_context *ctx, const ref_product_types *types,
                                           ref_dot *dot, double grain) {
    if (ref_format_of(types->dtype)->wraps) {
        return ref_exact(ref_wrap(types->dtype, dot->sum.total));
    }
    if (types->may_shift && isinf(dot->sum.not_finite) && ref_chooses(ctx, REF_ADDS_ZEROS)) {
        dot->sum.not_finite = NAN;
    }
    dot->sum.count += types->roundings;
    dot->magnified_underflow += (double)dot->sum.count * types->underflow;
    return ref_dot_result(ctx, dot, grain);
}

/* A sum that has no bound may be NaN, which no clamp limits. */
static inline ref_result ref_clamp_product(const ref_context *ctx, ref_result total,
                                           ref_limits clamp) {
    return isinf(total.bound) && isfinite(total.value)
               ? total
               : ref_clamp(ctx, total, clamp.low, clamp.high);
}

/* Sizes weights (input 1) and bias (input 2) so that outputs are about 1 however long the sum,
 * and a clamp cuts only some of them. */
void ref_fit_product(const ref_problem *problem, int input, ref_range *range);

#endif

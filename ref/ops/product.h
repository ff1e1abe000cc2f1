/* What convolutions and matrix products share: the fused clamp, and the sizes of their data. */
#ifndef REF_OPS_PRODUCT_H
#define REF_OPS_PRODUCT_H

#include "ref/operator.h"

/* The flags of an input that takes weights or a bias. */
#define REF_WEIGHTS (REF_PARAMETER | REF_PER_CHANNEL)

/* Weights are converted this many at a time, which fits a cache. */
#define REF_WEIGHT_BATCH 65536

typedef struct {
    double low, high;
} ref_limits;

extern const ref_attribute_spec ref_clamp_spec;

/* Checks that per-channel scales of input 1 lie along `channel_axis`. */
bool ref_check_product(const ref_problem *problem, int channel_axis, ref_error *error);

ref_limits ref_clamp_limits(const ref_problem *problem);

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

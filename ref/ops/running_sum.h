/* A sum of terms that have errors of their own, and whose total many outputs share. */
#ifndef REF_OPS_RUNNING_SUM_H
#define REF_OPS_RUNNING_SUM_H

#include "ref/ops/propagate.h"

typedef struct {
    ref_sum sum;
    double term_error; /* The sum of the terms' bounds. */
    double bias;       /* Bounds the rounding errors of the sum that do not cancel. */
} ref_running_sum;

static inline void ref_running_add(const ref_context *ctx, ref_running_sum *running,
                                   ref_result term) {
    ref_sum_add(&running->sum, term.value);
    running->term_error += term.bound;
    /* A term below the last place of the sum is always rounded the same way. */
    const double last_place = 2 * ctx->accumulator.unit * running->sum.magnitude;
    running->bias += fabs(term.value) < last_place ? fabs(term.value) : 0;
}

/* Terms that are not `shuffled` may all be rounded the same way, as equal ones are. */
static inline ref_result ref_running_total(const ref_context *ctx, const ref_running_sum *running,
                                           bool shuffled) {
    const ref_result total =
        ref_shared_sum(ctx, &running->sum, shuffled ? running->bias : INFINITY);
    return ref_within(total.value, total.bound + running->term_error);
}

#endif

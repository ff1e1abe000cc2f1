/* The activations that a recurrent cell may use too, beyond those of ref/ops/propagate.h. */
#ifndef REF_OPS_ACTIVATION_H
#define REF_OPS_ACTIVATION_H

#include "ref/bound.h"

ref_result ref_elu_of(const ref_context *ctx, ref_result x, double alpha);
ref_result ref_hard_sigmoid_of(const ref_context *ctx, ref_result x, double alpha, double beta);
ref_result ref_softsign_of(const ref_context *ctx, ref_result x);

#endif

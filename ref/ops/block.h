/* Small steps that many operators take. */
#ifndef REF_OPS_BLOCK_H
#define REF_OPS_BLOCK_H

#include "ref/operator.h"

/* Fields of an operator that only moves elements. */
#define REF_MOVES_DATA                                                                             \
    .dtypes = REF_MOVABLE, .flags = REF_KEEPS_SCALE | REF_SIGNED_ZERO | REF_SELECTS

/* The `infer` of an operator whose output has the shape of its first input. */
bool ref_infer_same_shape(ref_problem *problem, ref_error *error);

/* The real values of a block in row-major order, for the caller to free. NULL if no memory. */
double *ref_block_values(const ref_context *ctx, const ref_view *view, const ref_box *block);

/* The same as exact results. False means no memory. */
bool ref_block_copy(const ref_context *ctx, const ref_view *view, const ref_box *block,
                    ref_result *results);

#endif

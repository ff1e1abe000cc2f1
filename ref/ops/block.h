/* Small steps that many operators take. */
#ifndef REF_OPS_BLOCK_H
#define REF_OPS_BLOCK_H

#include "ref/operator.h"

/* Fields of an operator that only moves elements. */
#define REF_MOVES_DATA .dtypes = REF_NUMERIC, .flags = REF_KEEPS_SCALE | REF_SIGNED_ZERO

/* The `infer` of an operator whose output has the shape of its first input. */
bool ref_infer_same_shape(ref_problem *problem, ref_error *error);

/* The real values of a block in row-major order, for the caller to free. NULL if no memory. */
double *ref_block_values(const ref_context *ctx, const ref_view *view, const ref_box *block);

/* The same as exact results. False means no memory. */
bool ref_block_copy(const ref_context *ctx, const ref_view *view, const ref_box *block,
                    ref_result *results);

/* The axes that an attribute names, in its order. */
typedef struct {
    int count;
    int axes[PLUMB_MAX_RANK];
} ref_axis_list;

/* Reads distinct axes of the first input. If unstated, they are its first `fallback_count`. */
bool ref_axis_list_of(const ref_problem *problem, const char *name, int fallback_count,
                      ref_axis_list *list, ref_error *error);

#endif

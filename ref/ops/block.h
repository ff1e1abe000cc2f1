/* Small steps that many operators take. */
#ifndef REF_OPS_BLOCK_H
#define REF_OPS_BLOCK_H

#include "ref/operator.h"

/* Fields of an operator that only moves elements. */
#define REF_MOVES_DATA                                                                             \
    .dtypes = REF_MOVABLE, .flags = REF_KEEPS_SCALE | REF_SIGNED_ZERO | REF_SELECTS

typedef struct ref_running_value {
    bool (*read)(const struct ref_running_value *self, const ref_context *ctx, const ref_box *block,
                 ref_result *results);
} ref_running_value;

/* The `infer` of an operator whose output has the shape of its first input. */
bool ref_infer_same_shape(ref_problem *problem, ref_error *error);

void ref_set_shape(ref_view *view, int rank, const int64_t *shape);
bool ref_has_shape(const ref_view *view, int rank, const int64_t *shape);

typedef struct {
    char text[PLUMB_MAX_RANK * 24];
} ref_shape_words;

/* As in "[2, 3]". */
ref_shape_words ref_shape_text(const ref_view *view);

/* The real values of a block in row-major order, for the caller to free. NULL if no memory. */
double *ref_block_values(const ref_context *ctx, const ref_view *view, const ref_box *block);

/* The same as exact results. False means no memory. */
bool ref_block_copy(const ref_context *ctx, const ref_view *view, const ref_box *block,
                    ref_result *results);

/* A block of the first input, with the error of reading it; or, in a fused step, with all the error
 * that it has gathered. False means no memory. */
bool ref_read_first(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results);

/* The `compute` of an operator that has an `apply`. */
bool ref_read_and_apply(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                        ref_result *results);

#endif

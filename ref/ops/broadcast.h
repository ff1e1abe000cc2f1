/* NumPy's broadcasting: shapes are aligned at their last axis, and an extent of 1 repeats. */
#ifndef REF_OPS_BROADCAST_H
#define REF_OPS_BROADCAST_H

#include "ref/operator.h"

/* Grows the rank and shape of `result` to cover `operand` too. */
bool ref_broadcast_shape(ref_view *result, const ref_view *operand, ref_error *error);

/* Whether `operand` broadcasts to the shape of `target` without changing it. */
bool ref_broadcasts_to(const ref_view *operand, const ref_view *target);

/* `operand` seen with the shape of `target`, through strides of 0. */
ref_view ref_broadcast_view(const ref_view *operand, const ref_view *target);

/* Gives an input one of the shapes that broadcast to that of `target`. */
void ref_draw_broadcast(ref_problem *problem, int input, const ref_view *target,
                        const ref_draw *draw);

/* The `conform` of an operator whose inputs all broadcast together. */
void ref_conform_broadcast(ref_problem *problem, const ref_draw *draw);

/* And its `infer`. */
bool ref_infer_broadcast(ref_problem *problem, ref_error *error);

#endif

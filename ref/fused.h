/* An operator and the steps that one kernel applies to its result are one operator to the rest of
 * the harness. Its name is theirs joined by '+'. Each stage has its own slots among the inputs, and
 * the attributes of step n are named "then<n>.<name>". */
#ifndef REF_FUSED_H
#define REF_FUSED_H

#include "ref/operator.h"

#define REF_MAX_STAGES (1 + PLUMB_MAX_STEPS)

typedef struct ref_stage {
    const ref_operator *op;
    int first_input, input_count; /* Its slots. A step's first operand has none. */
    int first_attribute;          /* Among the specs, which follow in its own order. */
} ref_stage;

/* The same operators always give the same one, which lasts. One operator gives itself. NULL if they
 * cannot be fused, or there is no memory. */
const ref_operator *ref_fuse(const ref_operator *const *ops, int count, ref_error *error);

/* `find` looks up each part of a joined name. NULL if there is no such operator. */
const ref_operator *ref_fused_named(const char *name,
                                    const ref_operator *(*find)(const char *name));

/* Any other operator is its own only stage. */
static inline int ref_stage_count(const ref_operator *op) {
    return op->stages ? op->stage_count : 1;
}

ref_stage ref_stage_at(const ref_operator *op, int number);

/* The spec under which a fused problem holds an attribute of one stage. */
const ref_attribute_spec *ref_fused_attribute(const ref_operator *op, int stage,
                                              const ref_attribute_spec *own);

/* One stage as a problem of its own, with the shapes that the whole has. A step's first input is
 * f32, and so is its output. The first stage has the whole's output. */
void ref_stage_problem(const ref_problem *whole, int number, ref_problem *stage);

/* Checks such a problem of a step, whose types need no check. */
bool ref_check_step(ref_problem *step, ref_error *error);

/* The routines of a fused operator. */
bool ref_infer_fused(ref_problem *problem, ref_error *error);
void ref_conform_fused(ref_problem *problem, const ref_draw *draw);
void ref_fit_fused(const ref_problem *problem, int input, ref_range *range);
bool ref_compute_fused(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                       ref_result *results);

#endif

/* The oracle behind the backend interface. `ref.so` exports it, and the mutants build on it. */
#ifndef REF_BACKEND_H
#define REF_BACKEND_H

#include "ref/operator.h"

#define REF_BACKEND_FEATURES                                                                       \
    (PLUMB_FEATURE_MORE_TYPES | PLUMB_FEATURE_MIXED_TYPES | PLUMB_FEATURE_BLOCK_SCALES |           \
     PLUMB_FEATURE_SEVERAL_OUTPUTS | PLUMB_FEATURE_MORE_FORMS)

void *ref_backend_create(void);
plumb_status ref_backend_configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                                   plumb_message *message);
plumb_status ref_backend_run(void *state, const plumb_arguments *arguments, plumb_message *message);
void ref_backend_destroy(void *state);

/* The problem of the last good configure. */
const ref_problem *ref_backend_problem(const void *state);

/* Compute and store a block that is not empty, of any output or of the first. False means no
 * memory. */
bool ref_backend_write_output(const ref_problem *problem, int number, ref_box block);
bool ref_backend_write(const ref_problem *problem, ref_box block);

#endif

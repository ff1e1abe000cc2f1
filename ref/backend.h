/* The oracle behind the backend interface. `ref.so` exports it, and the mutants build on it. */
#ifndef REF_BACKEND_H
#define REF_BACKEND_H

#include "plumbline.h"

void *ref_backend_create(void);
plumb_status ref_backend_configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                                   plumb_message *message);
plumb_status ref_backend_run(void *state, const plumb_arguments *arguments, plumb_message *message);
void ref_backend_destroy(void *state);

#endif

/* The calls of plumb_backend, for every operator of the table. */
#ifndef OPT_BACKEND_H
#define OPT_BACKEND_H

#include "plumbline.h"

void *opt_backend_create(void);
plumb_status opt_backend_configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                                   plumb_message *message);
plumb_status opt_backend_run(void *state, const plumb_arguments *arguments, plumb_message *message);
void opt_backend_destroy(void *state);

#endif

/* From --backend, --cpu and --kernel to the backends of a run. */
#ifndef HARNESS_BACKEND_ROSTER_H
#define HARNESS_BACKEND_ROSTER_H

#include "harness/backend/backend.h"

typedef struct {
    word_list names, cpus, kernels;
    worker_start start;
    int64_t timeout; /* The user's, or 0. */
} roster_request;

typedef struct {
    int count;
    backend *items;
    word_list missing; /* Default backends, and listed kernels, that could not run. */
} roster;

/* Says on standard error what cannot run. False if that is something which the user named. Close
 * it either way. */
bool roster_open(roster *all, const roster_request *wanted);
void roster_close(roster *all);

#endif

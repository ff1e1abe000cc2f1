/* Whether a problem fits in memory at all. It is asked before anything is made for the problem. */
#ifndef HARNESS_TRIAL_MEMORY_CHECK_H
#define HARNESS_TRIAL_MEMORY_CHECK_H

#include "harness/problem/problem.h"
#include "harness/transport/buffers.h"

/* Returns NULL or, to be freed, why every variant of it is skipped. Call buffers_release() when the
 * problem is done with, either way. */
char *claim_memory(tensor_buffers *memory, const problem_spec *problem);

#endif

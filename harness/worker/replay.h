/* An executor that makes races certain. It runs one thread's tasks at a time, each thread from the
 * same starting memory, and notes which thread changed which byte. */
#ifndef HARNESS_WORKER_REPLAY_H
#define HARNESS_WORKER_REPLAY_H

#include "harness/transport/protocol.h"

typedef struct {
    plumb_executor executor; /* First, so that its address is the replayer's. */
    const run_order *order;
    char *const *pages; /* The first page of each slot. */
    replay_finding finding;
} replayer;

replayer replayer_for(int32_t threads, const run_order *order, char *const *pages);

#endif

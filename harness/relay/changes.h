/* Finds what a run has changed in its slots, without a second copy of them. */
#ifndef HARNESS_RELAY_CHANGES_H
#define HARNESS_RELAY_CHANGES_H

#include "harness/transport/frames.h"
#include "harness/transport/page_file.h"
#include "harness/transport/protocol.h"

typedef struct {
    const page_file *store;
    const run_order *order;
    int64_t page_bytes; /* The worker's. */
    uint64_t *digests;
} change_watch;

/* Before the run. Set the first three fields. */
void changes_watch(change_watch *watch);

/* After it, however it ended. The last of the frames stay in the batch. */
void changes_send(change_watch *watch, uint32_t job, frame_batch *batch);

#endif

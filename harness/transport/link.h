/* The driver's end of a worker. All that depends on where the worker runs is behind this header. */
#ifndef HARNESS_TRANSPORT_LINK_H
#define HARNESS_TRANSPORT_LINK_H

#include <sys/types.h>

#include "harness/transport/buffers.h"
#include "harness/transport/notes.h"
#include "harness/transport/pipes.h"
#include "harness/transport/protocol.h"

typedef enum {
    LINK_ANSWERED,
    LINK_FAULTED,
    LINK_DIED,
    LINK_TIMED_OUT,
    LINK_LOST /* The way to the worker's machine, which says nothing about the backend. */
} link_outcome;

typedef struct {
    pid_t process;    /* 0 while no worker runs. */
    int64_t timeout;  /* Seconds for each call, which its owner may change. 0 sets no limit. */
    bool hung;        /* In link_start, or */
    bool refused;     /* the system would not start it. */
    char cause[96];   /* Of the last LINK_DIED, */
    int fatal_signal; /* and the signal if it was one. */
    exit_note fault;  /* Of the last LINK_FAULTED. */
    int32_t open_descriptors; /* Of the worker, after its last run or destroy. */
    int32_t kept_descriptors; /* As many at its start. Its owner may raise this. */

    /* The rest is the transport's own. */
    const tensor_buffers *buffers;
    struct remote_worker *remote; /* NULL for a worker on this machine, which has what follows. */
    pipes channel;
    int log;
    worker_notes *notes;
    uint64_t late_notes_read;
    int64_t private_bytes;
    double measured_at; /* When they were last read. */
} worker_link;

/* `command` ends with NULL. Returns NULL or, to be freed, why there is no worker. The worker dies
 * with the calling thread at the latest. */
char *link_start(worker_link *link, char *const *command, const tensor_buffers *buffers,
                 int64_t seconds, worker_handshake *handshake);

/* After any outcome but LINK_ANSWERED the worker is gone. A run gets the slots of the last
 * buffers_fit(), and what it writes is in them afterwards. Of a workspace that no further run
 * needs, that is sure only for the first and the last page, which hold its gaps. */
link_outcome link_configure(worker_link *link, const plumb_problem *problem, reply *answer);
link_outcome link_run(worker_link *link, const run_order *order, reply *answer);
link_outcome link_destroy(worker_link *link, reply *answer);

/* The next late access that the worker has noted, if any. They outlast it until link_close(). */
bool link_take_late_access(worker_link *link, late_access *access);

/* Stops every thread of the worker, or lets them go on. A frozen worker answers no call. */
void link_freeze(const worker_link *link, bool frozen);

/* The end of what the worker has printed since the last call, to be freed; or NULL. */
char *link_take_output(worker_link *link);

/* The bytes that the worker holds apart from tensors and files, as of a moment ago. */
int64_t link_private_bytes(worker_link *link);
void link_close(worker_link *link);

#endif

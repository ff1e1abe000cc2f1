/* A link to a worker that is a child of this process: the driver's own, or a relay's. Each function
 * does what its namesake in link.h says. */
#ifndef HARNESS_TRANSPORT_LOCAL_LINK_H
#define HARNESS_TRANSPORT_LOCAL_LINK_H

#include "harness/transport/link.h"

#define KEPT_OUTPUT 2048

char *local_start(worker_link *link, char *const *command, const page_file *tensors,
                  int64_t seconds, worker_handshake *handshake);

/* The payload follows `message`. */
link_outcome local_call(worker_link *link, const request *message, reply *answer);

bool local_take_late_access(worker_link *link, late_access *access);
void local_freeze(const worker_link *link, bool frozen);
int64_t local_private_bytes(worker_link *link);
void local_close(worker_link *link);

/* The first gives the bytes as they were printed, and the second what link_take_output() does. */
size_t local_take_output(worker_link *link, char tail[KEPT_OUTPUT]);
char *printable_output(const char *tail, size_t count);

#endif

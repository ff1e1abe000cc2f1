/* A link to a worker that a relay runs. Each function does what its namesake in link.h says. */
#ifndef HARNESS_TRANSPORT_REMOTE_LINK_H
#define HARNESS_TRANSPORT_REMOTE_LINK_H

#include "harness/transport/exchange.h"

char *remote_start(worker_link *link, char *const *command, exchange *way, int64_t seconds,
                   worker_handshake *handshake);
link_outcome remote_call(worker_link *link, const request *message, reply *answer);
bool remote_take_late_access(worker_link *link, late_access *access);
void remote_freeze(const worker_link *link, bool frozen);
size_t remote_take_output(worker_link *link, char tail[KEPT_OUTPUT]);
void remote_close(worker_link *link);

#endif

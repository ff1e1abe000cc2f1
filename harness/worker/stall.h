/* Disturbs the timing of any threads, a backend's own too. The tensors are protected, and a thread
 * that turns to one sleeps in the signal handler before it may go on. That stops it between a load
 * and a store, or with its scratch half used, even in a kernel of a microsecond. */
#ifndef HARNESS_WORKER_STALL_H
#define HARNESS_WORKER_STALL_H

#include "harness/transport/protocol.h"

/* `pages` has the first page of each slot, or NULL. Both must last until stalls_end(). */
void stalls_begin(const run_order *order, char *const *pages, int32_t threads);

/* Adds to the answer what the stalls showed of the backend's own threads. */
void stalls_end(reply *answer);

/* For the signal handler. Returns whether the fault was a stall, which is then over. */
bool stall_at(const void *address);

#endif

/* Catches a thread of the backend that still uses a tensor after run has returned. Nothing waits
 * for it: the tensor is unmapped and the next one lies elsewhere, so the address names the run. */
#ifndef HARNESS_WORKER_LATE_H
#define HARNESS_WORKER_LATE_H

#include "harness/transport/protocol.h"

/* Around a run. The second answers whether there was such an access meanwhile. */
void late_run_begins(const run_order *order);
bool late_run_ends(void);

/* Takes the output and the workspace from a run that has returned. `pages` has each slot's first.
 */
void late_watch(const run_order *order, char *const *pages);

/* For the signal handler. If the fault is such an access, tells the driver and lets the thread go
 * on with a page that nobody reads. */
bool late_absorb(void *address);

#endif

/* Calls a backend's function, and sees that it keeps AArch64's calling convention. Whatever it
 * broke is put right before the caller goes on. On other processors these are plain calls. */
#ifndef HARNESS_WORKER_CHECKED_CALL_H
#define HARNESS_WORKER_CHECKED_CALL_H

#include "harness/transport/protocol.h"

/* Until this is called, SME's state is not read. */
void checked_calls_begin(bool has_sme);

/* Each adds what it finds to the breaches. */
plumb_status checked_run(const plumb_backend *backend, void *state,
                         const plumb_arguments *arguments, plumb_message *message);
void checked_task(plumb_task *task, void *context, int64_t index, int32_t thread);

/* Those of all threads since the last time. */
breaches take_breaches(void);

#endif

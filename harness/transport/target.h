/* The machine that runs the workers: this one, unless target_reach() has named another. */
#ifndef HARNESS_TRANSPORT_TARGET_H
#define HARNESS_TRANSPORT_TARGET_H

#include <stdbool.h>
#include <stdint.h>

#include "harness/os/machine.h"

/* At most once, and before any buffers are opened. `timeout` is the user's, or 0. Returns NULL or,
 * to be freed, why it cannot be reached. */
char *target_reach(const char *address, int64_t timeout);

/* Removes all that was copied there. No buffers may be open. */
void target_leave(void);

bool target_is_remote(void);

/* "aarch64" or "x86_64". */
const char *target_architecture(void);
machine_names target_machine(void);
int target_cores(void);

/* As many as keep it busy, with so many workers each. */
int target_jobs(int backend_count);

/* The path under which a worker finds that file; or NULL, with errno set. */
const char *target_file(const char *path);

/* Whether to begin what has been cut short by so many losses of the link. It may wait while the
 * link is dialled again. After false, target_loss() says why not. */
bool target_may_try(int losses);

/* NULL until the link is gone for good. No verdict that is reached after that counts. */
const char *target_loss(void);

#endif

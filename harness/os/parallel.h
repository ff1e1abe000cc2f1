/* Spreads the driver's own work on a large tensor over the cores. */
#ifndef HARNESS_OS_PARALLEL_H
#define HARNESS_OS_PARALLEL_H

#include <stdint.h>

/* More would outgrow the memory that the driver allows itself. */
#define PARALLEL_MAX_THREADS 8

typedef void parallel_task(void *context, int64_t task, int thread);

/* The cores that this process may use, and has the time of. */
int core_count(void);

/* How many cores' time the cgroups below `root` allow, rounded up; or INT64_MAX. */
int64_t cores_in_quota(const char *root);

/* Runs tasks 0 to count - 1. `work` is their rough total in elements: a small job stays on the
 * calling thread. */
void parallel_for(int64_t count, double work, parallel_task *task, void *context);

#endif

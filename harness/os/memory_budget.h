/* How much more memory this process can take before something is killed for it. */
#ifndef HARNESS_OS_MEMORY_BUDGET_H
#define HARNESS_OS_MEMORY_BUDGET_H

#include <stdint.h>

/* All that the driver and a worker need besides the tensors and the workspace. */
#define MEMORY_OVERHEAD (INT64_C(256) << 20)

/* The least that the machine, strict overcommit, `ulimit -v` and each enclosing cgroup, version 1
 * or 2, leave. `root` is the folder that holds proc/ and sys/: "" outside tests. */
int64_t memory_available(const char *root);

#endif

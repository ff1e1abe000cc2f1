/* What the system says about this process. The worker links it, so it needs only libc. */
#ifndef HARNESS_OS_SELF_H
#define HARNESS_OS_SELF_H

#include <stdbool.h>
#include <stdint.h>

/* Its threads, plus a constant. Safe in a signal handler, and cheaper than a small kernel. */
int64_t relative_thread_count(void);

/* How many of the descriptors below `limit` are open. */
int32_t open_descriptors_below(int limit);

/* Whether an access to a page that forbids it gives this signal. */
bool is_protection_fault(int signal_number);

typedef struct {
    int64_t start, bytes;
} address_range;

/* The widest stretch of addresses below a mapping in which nothing is mapped. It is empty if
 * the system does not tell. */
address_range widest_unmapped_range(void);

#endif

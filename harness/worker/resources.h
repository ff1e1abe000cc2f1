/* What the backend holds in the worker's process: threads and descriptors. */
#ifndef HARNESS_WORKER_RESOURCES_H
#define HARNESS_WORKER_RESOURCES_H

#include <stdbool.h>
#include <stdint.h>

/* True on the threads from which the harness calls the backend. */
extern _Thread_local bool on_harness_thread;

/* Call on the main thread, before the backend is loaded. */
void resources_begin(void);

bool backend_has_threads(void);

/* Of the first COUNTED_DESCRIPTORS. */
int32_t open_descriptors(void);

#endif

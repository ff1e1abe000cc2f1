/* The threads that the worker lends to a backend. They live as long as the worker. */
#ifndef HARNESS_WORKER_EXECUTOR_H
#define HARNESS_WORKER_EXECUTOR_H

#include <stdbool.h>

#include "plumbline.h"

plumb_executor executor_for(int32_t threads);

/* How many have been started. */
int32_t executor_thread_count(void);

/* Whether a task has ever left one of the threads in another floating-point mode. */
bool executor_saw_float_mode_change(void);

#endif

/* The process's worker threads. They start when first needed, and soon sleep between jobs. */
#ifndef OPT_CORE_THREAD_POOL_H
#define OPT_CORE_THREAD_POOL_H

#include "plumbline.h"

/* Runs task i on thread i, for i below `count` (1 to PLUMB_MAX_THREADS), and waits for them all.
 * Thread 0 is the caller. If a thread cannot start, no task runs and the answer is PLUMB_FAILED.
 * Callers on several threads take turns; a task must not call this. */
plumb_status opt_thread_pool_run(int count, plumb_task *task, void *context,
                                 plumb_message *message);

#endif

/* The threads that the worker lends to a backend. They live as long as the worker. */
#ifndef HARNESS_WORKER_EXECUTOR_H
#define HARNESS_WORKER_EXECUTOR_H

#include "plumbline.h"

plumb_executor executor_for(int32_t threads);

#endif

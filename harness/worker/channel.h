/* The worker's end of its link to the driver. */
#ifndef HARNESS_WORKER_CHANNEL_H
#define HARNESS_WORKER_CHANNEL_H

#include <stdbool.h>
#include <stddef.h>

/* These move all the bytes or fail. A signal handler may send. */
bool send_to_driver(const void *bytes, size_t count);
bool receive_from_driver(void *bytes, size_t count);

#endif

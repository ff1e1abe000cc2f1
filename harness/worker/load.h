/* Loads a backend and checks that it can be used. */
#ifndef HARNESS_WORKER_LOAD_H
#define HARNESS_WORKER_LOAD_H

#include "harness/transport/protocol.h"

typedef struct {
    const plumb_backend *backend;
    const plumb_kernel *kernel; /* NULL unless it lists kernels. */
} loaded_backend;

/* `flags` are the worker's, and end with NULL. The handshake has the processor's features, and is
 * filled in either way. With no backend, it holds the reason. */
loaded_backend load_backend(const char *path, char *const *flags, worker_handshake *handshake);

#endif

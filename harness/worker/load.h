/* Loads a backend and checks that it can be used. */
#ifndef HARNESS_WORKER_LOAD_H
#define HARNESS_WORKER_LOAD_H

#include "harness/transport/protocol.h"

/* Fills in the handshake either way. NULL means that it holds the reason. */
const plumb_backend *load_backend(const char *path, worker_handshake *handshake);

#endif

/* From a backend's name to the command that starts its worker. */
#ifndef HARNESS_BACKEND_BACKEND_H
#define HARNESS_BACKEND_BACKEND_H

#include "harness/backend/declarations.h"
#include "harness/transport/protocol.h"

/* Commands that start a worker in place of the emulator. Each may be NULL. */
typedef struct {
    const char *launcher;
    const char *debugger; /* Only for the workers that run variants, which then never time out. */
    const char *remote;   /* The address of the machine that runs them. */
} worker_start;

typedef struct {
    const char *name; /* As the user gave it. */
    char *path;       /* Of its shared object. */
    const char *architecture;
    char *emulated_cpu; /* As qemu names it. NULL if it is not emulated, or not by qemu. */
    bool emulated, debugged;
    int64_t load_timeout;
    char **command;             /* Ends with NULL. */
    worker_handshake handshake; /* Its text is printable. */
    declared_rules declared;
} backend;

/* False for a stock backend that a host like this one never has. */
bool can_be_built_here(const char *name);

/* Finds a backend and starts it once, to hear whether it can run. `timeout` is the user's, or 0.
 * Returns NULL or, to be freed, why not. Close it either way. */
char *backend_open(backend *target, const char *name, worker_start start, int64_t timeout);
void backend_close(backend *target);

#endif

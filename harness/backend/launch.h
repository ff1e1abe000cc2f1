/* The command that starts a worker, and a first word with it. */
#ifndef HARNESS_BACKEND_LAUNCH_H
#define HARNESS_BACKEND_LAUNCH_H

#include "harness/transport/protocol.h"

#define LOAD_SECONDS 30

/* Where a worker runs. */
typedef struct {
    const char *architecture;
    bool emulated;
    const char *emulator; /* NULL for the qemu on the path. */
    const char *launcher; /* The user's command in its place, or NULL. */
    const char *qemu_cpu; /* NULL leaves it to QEMU_CPU. */
    bool overrides_cpu;   /* Even if the launcher names another. */
    bool is_python;       /* The worker is the user's Python. */
    int64_t timeout;      /* Seconds to load. */
} launch_site;

/* The worker's program, to be freed. */
char *worker_path(const launch_site *site);

/* `arguments` are the worker's, and both lists end with NULL. Returns NULL or, to be freed, why
 * there is no command. Free its words either way. */
char *launch_command(const launch_site *site, const char *const *arguments, char ***command);

typedef struct {
    worker_handshake handshake; /* Its text is printable. */
    /* To be freed. NULL unless qemu ran it. */
    char *emulator_program, *emulated_cpu;
} greeting;

/* Starts a worker, hears its handshake, and ends it. Returns NULL or, to be freed, why it would
 * not serve. Free the greeting either way. */
char *launch_once(const launch_site *site, const char *const *arguments, greeting *heard);
void greeting_free(greeting *heard);

#endif

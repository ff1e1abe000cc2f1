/* From a backend's name to the command that starts its worker. */
#ifndef HARNESS_RUN_BACKEND_H
#define HARNESS_RUN_BACKEND_H

#include "harness/judge/declared.h"
#include "harness/transport/protocol.h"

typedef struct {
    const char *name; /* As the user gave it. */
    const char *architecture;
    bool emulated;
    char **command; /* Ends with NULL. */
    greeting hello; /* Its text is printable. */
    declared_rules declared;
} backend;

/* The folder that holds this program, to be freed. */
char *program_folder(void);

/* False for a stock backend that a host like this one never has. */
bool can_be_built_here(const char *name);

/* Finds a backend and starts it once, to hear whether it can run. `launcher` is a command that
 * replaces the emulator, or NULL. Returns NULL or, to be freed, why not. Close it either way. */
char *backend_open(backend *it, const char *name, const char *launcher);
void backend_close(backend *it);

#endif

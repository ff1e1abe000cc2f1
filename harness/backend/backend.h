/* One backend, or one of its listed kernels, on one processor. */
#ifndef HARNESS_BACKEND_BACKEND_H
#define HARNESS_BACKEND_BACKEND_H

#include "harness/backend/declarations.h"
#include "harness/backend/launch.h"
#include "harness/backend/processors.h"
#include "harness/base/words.h"

/* Commands that start a worker in place of the emulator. Each may be NULL. */
typedef struct {
    const char *launcher;
    const char *debugger; /* Only for the workers that run variants, which then never time out. */
    const char *remote;   /* The address of the machine that runs them. */
} worker_start;

typedef struct {
    const char *library; /* As the user gave it, less any processor. */
    const char *path, *architecture;
    const processor *cpu; /* Or NULL. */
    /* Of listed kernels, it takes the first from this index on that matches any of the globs. */
    int first_kernel;
    word_list kernels;
    worker_start start;
    int64_t timeout; /* The user's, or 0. */
} backend_request;

typedef struct {
    char *name; /* LIBRARY:KERNEL@CPU, without a kernel that is not listed or a CPU not named. */
    char *library, *path;
    const processor *cpu; /* That was named, or chosen for its needs; or NULL. */
    bool cpu_is_named, follows_qemu_cpu;
    worker_start start;
    launch_site site;
    char *emulated_cpu;   /* As qemu names it. NULL if it is not emulated, or not by qemu. */
    const char *emulator; /* Its version, or "". */
    char *own_qemu_cpu;
    int64_t load_timeout;
    char **command;             /* Ends with NULL. */
    worker_handshake handshake; /* Its text is printable. */
    declared_rules declared;
} backend;

/* Starts it once, to hear whether it can run. Returns NULL or, to be freed, why not. Close it
 * either way. */
char *backend_open(backend *target, const backend_request *wanted);
void backend_close(backend *target);

#endif

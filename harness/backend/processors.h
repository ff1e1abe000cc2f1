/* The processors that --cpu names. */
#ifndef HARNESS_BACKEND_PROCESSORS_H
#define HARNESS_BACKEND_PROCESSORS_H

#include <stdbool.h>

#define ALL_PROCESSORS "all"

typedef struct {
    const char *name, *architecture;
    const char *features; /* At least these. */
    const char *qemu_cpu;
    bool preferred; /* For a backend that only says what it needs. */
} processor;

/* The plainest of each architecture come first. Ends with a NULL name. */
extern const processor processors[];

/* In any letter case. NULL if there is none. */
const processor *processor_named(const char *name);

/* To be freed. */
char *explain_unknown_processor(const char *name);

#endif

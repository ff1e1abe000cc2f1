/* Finds an emulator for a processor by trying it, as no version number says what a build has. */
#ifndef HARNESS_BACKEND_EMULATION_H
#define HARNESS_BACKEND_EMULATION_H

#include "harness/backend/launch.h"
#include "harness/backend/processors.h"

/* It lasts as long as the program. */
typedef struct {
    const char *why_not; /* NULL if the processor can be had. */
    launch_site site;
    char features[FEATURES_SIZE]; /* That it really has. */
    const char *version;          /* Of the emulator. */
} emulation;

/* `launcher` is the user's, or NULL, and the same in every call. Any thread may ask. */
const emulation *emulation_of(const processor *cpu, const char *launcher);

/* One of that architecture that has all of `needs` and can be had, or NULL. */
const processor *processor_with(const char *architecture, const char *needs, const char *launcher);

#endif

/* Which processor a shared object is for. */
#ifndef HARNESS_OS_SHARED_OBJECT_H
#define HARNESS_OS_SHARED_OBJECT_H

#include <stdio.h>

#if defined(__aarch64__)
#define HOST_ARCHITECTURE "aarch64"
#else
#define HOST_ARCHITECTURE "x86_64"
#endif

/* Gives the host's architecture, or "aarch64", which any host can emulate. Returns NULL or, to be
 * freed, why it is neither. */
char *read_architecture(FILE *file, const char **architecture);

#endif

/* Tells one build of a backend from another. */
#ifndef HARNESS_OS_CODE_HASH_H
#define HARNESS_OS_CODE_HASH_H

#include <stdint.h>

/* Of what a shared object puts in memory. Its debug information, symbols and build id do not
 * count, so the same code built in another folder, or stripped, has the same hash. */
uint64_t code_hash(const char *path);

#endif

/* Names the function at a place in a shared object, even one that is not exported. */
#ifndef HARNESS_OS_SYMBOLS_H
#define HARNESS_OS_SYMBOLS_H

#include <stdint.h>

/* "name+0x24", to be freed; or NULL. `offset` is from where the object was loaded. */
char *symbol_at(const char *path, int64_t offset);

#endif

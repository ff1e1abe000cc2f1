#include "harness/base/allocate.h"

#include <stdio.h>
#include <stdlib.h>

void *must(void *allocation) {
    if (!allocation) {
        fputs("plumbline: out of memory\n", stderr);
        abort();
    }
    return allocation;
}

void *allocate(size_t count, size_t size) {
    return must(calloc(count ? count : 1, size));
}

void *grow(void *items, size_t count, size_t size) {
    const int full = (count & (count - 1)) == 0;
    return must(full ? reallocarray(items, count ? 2 * count : 1, size) : items);
}

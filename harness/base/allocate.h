/* Small allocations and arrays. Tensors never come from here. */
#ifndef HARNESS_BASE_ALLOCATE_H
#define HARNESS_BASE_ALLOCATE_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Returns its argument, and aborts on NULL: without a few bytes, no report can be written. */
__attribute__((returns_nonnull)) void *must(void *allocation);

/* Zeroed, and never NULL. */
__attribute__((returns_nonnull)) void *allocate(size_t count, size_t size);

/* Makes room for item `count` of an array that has only ever grown through this function. */
__attribute__((returns_nonnull)) void *grow(void *items, size_t count, size_t size);

#endif

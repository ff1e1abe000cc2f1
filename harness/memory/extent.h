/* The pages of the slots, as both the driver and the worker see them. */
#ifndef HARNESS_MEMORY_EXTENT_H
#define HARNESS_MEMORY_EXTENT_H

#include <stdbool.h>
#include <stdint.h>

#include "harness/problem/slots.h"

/* No slot spans more. */
#define SLOT_CAPACITY (INT64_C(1) << 40)

/* How far from its place a slot lies in a prior run. */
#define PRIOR_RUN_SHIFT (INT64_C(1) << 30)

/* The pieces lie back to back for the driver, and `piece_stride` apart in the worker, with nothing
 * mapped between them. Only `far` memory has more than one. */
typedef struct {
    int64_t pieces;
    int64_t piece_bytes; /* Whole pages of the worker's. */
    int64_t piece_stride;
    int64_t offset; /* Of the tensor's first element, in the first piece. */
} slot_extent;

/* Whether an address lies in one of the pieces, if the worker has the first at `pages`. */
static inline bool extent_holds(const slot_extent *extent, const char *pages, const void *address) {
    const uint64_t offset = (uintptr_t)address - (uintptr_t)pages;
    const uint64_t stride = extent->pieces > 1 ? extent->piece_stride : extent->piece_bytes;
    return extent->pieces > 0 && offset / stride < (uint64_t)extent->pieces &&
           offset % stride < (uint64_t)extent->piece_bytes;
}

#endif

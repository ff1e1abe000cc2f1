/* The pages of the slots, as both the driver and the worker see them. */
#ifndef HARNESS_MEMORY_EXTENT_H
#define HARNESS_MEMORY_EXTENT_H

#include <stdbool.h>
#include <stdint.h>

/* The inputs, the output and the workspace. */
#define TRANSPORT_SLOTS 18

/* No slot spans more. */
#define SLOT_CAPACITY (INT64_C(1) << 40)

/* How far from its place a slot lies in a rehearsal. */
#define PRIOR_RUN_SHIFT (INT64_C(1) << 30)

/* The pieces lie back to back in the file, and `piece_stride` apart in the worker, with nothing
 * mapped between them. Only `far` memory has more than one. */
typedef struct {
    int64_t pieces;
    int64_t piece_bytes; /* Whole pages. */
    int64_t piece_stride;
    int64_t offset;      /* Of the tensor's first element, in the first piece. */
    int64_t file_offset; /* Of the first piece, in the shared file. */
} slot_extent;

/* Whether an address lies in one of the pieces, if the worker has the first at `pages`. */
static inline bool extent_holds(const slot_extent *extent, const char *pages, const void *address) {
    const uint64_t offset = (uintptr_t)address - (uintptr_t)pages;
    const uint64_t stride = extent->pieces > 1 ? extent->piece_stride : extent->piece_bytes;
    return extent->pieces > 0 && offset / stride < (uint64_t)extent->pieces &&
           offset % stride < (uint64_t)extent->piece_bytes;
}

#endif

/* The pages of the slots, as both the driver and the worker see them. */
#ifndef HARNESS_TRANSPORT_EXTENT_H
#define HARNESS_TRANSPORT_EXTENT_H

#include <stdint.h>

/* The inputs, the output and the workspace. */
#define TRANSPORT_SLOTS 18

/* Slot i starts at i times this in the shared file, which is sparse. */
#define SLOT_CAPACITY (INT64_C(1) << 40)

/* How far from its place a slot lies in a rehearsal. */
#define REHEARSAL_SHIFT (INT64_C(1) << 30)

/* The pieces lie back to back in the file, and `piece_stride` apart in the worker, with nothing
 * mapped between them. Only `far` memory has more than one. */
typedef struct {
    int64_t pieces;
    int64_t piece_bytes; /* Whole pages. */
    int64_t piece_stride;
    int64_t offset; /* Of the tensor's first element, in the first piece. */
} slot_extent;

#endif

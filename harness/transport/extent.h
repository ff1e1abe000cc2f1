/* The pages of the slots, as both the driver and the worker see them. */
#ifndef HARNESS_TRANSPORT_EXTENT_H
#define HARNESS_TRANSPORT_EXTENT_H

#include <stdbool.h>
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

#define MOST_LAPS 4

/* The mean seconds of a run in each of some batches of runs. */
typedef struct {
    int32_t count;
    float seconds[MOST_LAPS];
} laps;

/* All that a worker needs for one run. */
typedef struct {
    slot_extent extents[TRANSPORT_SLOTS];
    bool rehearsal; /* Every slot lies at another address, and the operator lives on afterwards. */
    bool in_place;  /* The output is slot 0. */
    bool replay;    /* Tasks run one at a time, in an order that follows from `key`. */
    /* In a rehearsal, only the first input and the output lie elsewhere. Any other run is given
     * PLUMB_RUN_SAME_WEIGHTS. */
    bool same_weights;
    uint64_t key;
    double timed_seconds; /* If not 0, the run is repeated against the clock for so long. */
} run_order;

#endif

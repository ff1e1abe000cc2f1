/* Where one job of the driver reads and writes the tensors that its workers get. A worker on this
 * machine shares these pages, and one on another gets copies. */
#ifndef HARNESS_TRANSPORT_BUFFERS_H
#define HARNESS_TRANSPORT_BUFFERS_H

#include <stdbool.h>

#include "harness/memory/extent.h"
#include "harness/transport/page_file.h"

typedef struct {
    bool holds_much; /* Only one job of a process does at a time. */
    /* Its owner's name for the data in the input slots, if no worker has changed that; or 0. */
    uint64_t intact_inputs;

    /* The rest is the transport's own. */
    page_file store;
    int64_t file_offsets[SLOT_COUNT];
    struct exchange *remote; /* NULL if the workers run on this machine. */
} tensor_buffers;

/* For workers on the target, or on this machine whatever the target. They set errno if they fail.
 */
bool buffers_open(tensor_buffers *memory);
bool buffers_open_here(tensor_buffers *memory);
void buffers_close(tensor_buffers *memory);

/* Returns NULL or, to be freed, why the job cannot have so many bytes in all. It may wait for
 * another job to let go of much memory. */
char *buffers_claim(tensor_buffers *memory, int64_t bytes);

/* Claims room for the slots of the next run, in a worker with pages of that size, and gives where
 * each one's pieces start. A slot keeps what it holds if its extent and those before it are as they
 * were. Returns as buffers_claim() does. */
char *buffers_fit(tensor_buffers *memory, const slot_extent *extents, int64_t page_bytes,
                  char **starts);

/* Gives back large slots, and lets other jobs have much. */
void buffers_release(tensor_buffers *memory);

#endif

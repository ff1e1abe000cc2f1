/* The memory that one job of the driver shares with its workers. It has no name, so nothing is
 * left behind, and the size of /dev/shm does not limit it. */
#ifndef HARNESS_TRANSPORT_BUFFERS_H
#define HARNESS_TRANSPORT_BUFFERS_H

#include <stdbool.h>

#include "harness/memory/extent.h"

typedef struct {
    int file;
    int64_t capacity; /* The file's size. It is sparse, but `ulimit -f` applies to it. */
    bool holds_much;  /* Only one store of a process does at a time. */
    char *pages;      /* The start of the file. */
    int64_t mapped;
} tensor_buffers;

/* Sets errno if it fails. */
bool buffers_open(tensor_buffers *memory);
void buffers_close(tensor_buffers *memory);

/* Returns NULL or, to be freed, why the job cannot have so many bytes in all. It may wait for
 * another store to let go of much memory. */
char *buffers_claim(tensor_buffers *memory, int64_t bytes);

/* Claims room for the slots, and sets their `file_offset`. A slot keeps what it holds if its extent
 * and those before it are as they were. Returns as buffers_claim() does. */
char *buffers_fit(tensor_buffers *memory, slot_extent *extents);

/* Gives back large slots, and lets other stores have much. */
void buffers_release(tensor_buffers *memory);

#endif

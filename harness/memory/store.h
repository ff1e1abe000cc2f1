/* The memory that one job of the driver shares with its workers. It has no name, so nothing is
 * left behind, and the size of /dev/shm does not limit it. */
#ifndef HARNESS_MEMORY_STORE_H
#define HARNESS_MEMORY_STORE_H

#include <stdbool.h>

#include "harness/transport/extent.h"

typedef struct {
    int file;
    int64_t capacity; /* The file's size. It is sparse, but `ulimit -f` applies to it. */
    bool holds_much;  /* Only one store of a process does at a time. */
    char *pages;      /* The start of the file. */
    int64_t mapped;
} store;

/* Sets errno if it fails. */
bool store_open(store *memory);
void store_close(store *memory);

/* Returns NULL or, to be freed, why the job cannot have so many bytes in all. It may wait for
 * another store to let go of much memory. */
char *store_claim(store *memory, int64_t bytes);

/* Claims room for the slots, and sets their `file_offset`. A slot keeps what it holds if its extent
 * and those before it are as they were. Returns as store_claim() does. */
char *store_fit(store *memory, slot_extent *extents);

/* Gives back large slots, and lets other stores have much. */
void store_shrink(store *memory);

#endif

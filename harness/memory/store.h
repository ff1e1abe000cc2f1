/* The memory that one job of the driver shares with its workers. It has no name, so nothing is
 * left behind, and the size of /dev/shm does not limit it. */
#ifndef HARNESS_MEMORY_STORE_H
#define HARNESS_MEMORY_STORE_H

#include <stdbool.h>

#include "harness/transport/extent.h"

typedef struct {
    int file;
    bool holds_much; /* Only one store of a process does at a time. */
    char *pages[TRANSPORT_SLOTS];
    int64_t mapped[TRANSPORT_SLOTS];
} store;

/* Sets errno if it fails. */
bool store_open(store *memory);
void store_close(store *memory);

/* Gives each slot the pages for its extent, and keeps what they hold. Returns NULL, or, to be
 * freed, why it cannot. It may wait for another store to let go of much memory. */
char *store_fit(store *memory, const slot_extent *extents);

/* Gives back large slots, and lets other stores have much. */
void store_shrink(store *memory);

#endif

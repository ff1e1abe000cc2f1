/* The worker's address space: each slot alone in a wide stretch of nothing. */
#ifndef HARNESS_WORKER_ARENA_H
#define HARNESS_WORKER_ARENA_H

#include <stdbool.h>

#include "harness/memory/extent.h"

/* An emulator spends time and memory on every page that is reserved, and `ulimit -v` counts them.
 * Under either, the slots go to a part of the address space that nothing uses, and the guards are
 * simply never mapped. */
void arena_open(bool emulated);

/* Makes room for the `used` slots of a run, or sets errno. Where the address space is small, as
 * a phone's 39 bits are, the other slots give up theirs, and then the guards are halved until all
 * fits. The slots of an operator's next run stay where they are, if they can. */
bool arena_fit(const slot_extent *extents, const bool *used, bool ends_operator);

/* Maps exactly the extent's pages, and if `aside` at an address that is otherwise a guard. Returns
 * the first page, or NULL with errno set. */
char *arena_map(int slot, const slot_extent *extent, int64_t origin, bool aside);

/* Unmaps a slot. Thousands of mappings go by before it lies at the same address again. */
void arena_withdraw(int slot);

/* The slot whose pages or guards hold the address, or -1, and the offset from its first page. Safe
 * in a signal handler. */
int arena_find(const void *address, int64_t *offset);

#endif

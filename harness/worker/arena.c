#include "harness/worker/arena.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "harness/os/self.h"
#include "harness/transport/channel.h"

/* Any 32-bit index of a 4-byte element, signed or not, lands in a guard if it misses the tensor. */
#define GUARD (INT64_C(16) << 30)
#define LEAST_ROOM (INT64_C(1) << 30)
/* A withdrawn slot moves on by its size and a step that no stride is likely to have. */
#define DRIFT_STEP (INT64_C(35) << 16)
#define MOST_DRIFT (INT64_C(8) << 30)
#define EMPTY_ROOM (SLOT_CAPACITY + PRIOR_RUN_SHIFT + MOST_DRIFT)
#define EMPTY_PITCH (EMPTY_ROOM + 2 * GUARD)
/* Far above an emulated program's own mappings, and far below the emulator's. */
#define EMULATED_EMPTY_SPACE (INT64_C(1) << 44)

typedef struct {
    char *first_page;
    int64_t room; /* Between the two guards. */
    slot_extent mapped;
    int64_t origin;
    int64_t shift; /* From `first_page` to what is mapped. */
    int64_t drift; /* The part of the next shift that withdrawals have added. */
} reservation;

static reservation slots[SLOT_COUNT];
static bool in_empty_space;

/* Room for all slots in the middle of the widest gap between mappings, which fills from its ends;
 * or 0. Where the gaps lie depends on the limit on the stack. */
static int64_t find_empty_space(void) {
    const address_range gap = widest_unmapped_range();
    return gap.bytes > (SLOT_COUNT + 2) * EMPTY_PITCH
               ? (gap.start + (gap.bytes - SLOT_COUNT * EMPTY_PITCH) / 2) / GUARD * GUARD
               : 0;
}

void arena_open(bool emulated) {
    struct rlimit space = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &space);
    const int64_t start = emulated                          ? EMULATED_EMPTY_SPACE
                          : space.rlim_cur != RLIM_INFINITY ? find_empty_space()
                                                            : 0;
    in_empty_space = start != 0;
    for (int slot = 0; in_empty_space && slot < SLOT_COUNT; slot++) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): a fixed address is the point. */
        slots[slot].first_page = (char *)(start + EMPTY_PITCH * slot);
        slots[slot].room = EMPTY_ROOM;
    }
}

static void *reserve(void *address, int64_t bytes) {
    return mmap(address, bytes, PROT_NONE,
                MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | (address ? MAP_FIXED : 0), -1, 0);
}

static bool unmap_pieces(reservation *space) {
    const slot_extent *old = &space->mapped;
    bool ok = true;
    for (int64_t piece = 0; ok && piece < old->pieces; piece++) {
        char *pages = space->first_page + space->shift + piece * old->piece_stride;
        ok = in_empty_space ? munmap(pages, old->piece_bytes) == 0
                            : reserve(pages, old->piece_bytes) != MAP_FAILED;
    }
    space->mapped = (slot_extent){0};
    return ok;
}

static bool make_room(reservation *space, int64_t span) {
    if (space->first_page && span <= space->room) {
        return true;
    }
    if (space->first_page) {
        munmap(space->first_page - GUARD, space->room + 2 * GUARD);
    }
    const int64_t room = span + LEAST_ROOM + MOST_DRIFT;
    char *start = reserve(NULL, room + 2 * GUARD);
    *space = start == MAP_FAILED
                 ? (reservation){0}
                 : (reservation){.first_page = start + GUARD, .room = room, .drift = space->drift};
    return start != MAP_FAILED;
}

char *arena_map(int slot, const slot_extent *extent, int64_t origin, bool aside) {
    reservation *space = &slots[slot];
    const slot_extent *old = &space->mapped;
    const int64_t shift = space->drift + (aside ? PRIOR_RUN_SHIFT : 0);
    if (space->first_page && space->shift == shift && old->pieces == extent->pieces &&
        old->piece_bytes == extent->piece_bytes && old->piece_stride == extent->piece_stride &&
        space->origin == origin) {
        return space->first_page + shift;
    }
    const int64_t span = (extent->pieces - 1) * extent->piece_stride + extent->piece_bytes;
    if (!unmap_pieces(space) || !make_room(space, shift + span)) {
        return NULL;
    }
    space->shift = shift;
    space->mapped = *extent;
    space->origin = origin;
    if (!channel_map_slot(space->first_page + shift, extent, origin)) {
        const int error = errno;
        unmap_pieces(space);
        errno = error;
        return NULL;
    }
    return space->first_page + shift;
}

void arena_withdraw(int slot) {
    reservation *space = &slots[slot];
    /* What follows a prior run lies elsewhere as it is. */
    if (space->shift == space->drift) {
        space->drift += space->mapped.piece_bytes + DRIFT_STEP;
        space->drift = space->drift < MOST_DRIFT ? space->drift : 0;
    }
    unmap_pieces(space);
}

int arena_find(const void *address, int64_t *offset) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        *offset = (int64_t)((uintptr_t)address - (uintptr_t)slots[slot].first_page);
        if (slots[slot].first_page && *offset >= -GUARD && *offset < slots[slot].room + GUARD) {
            *offset -= slots[slot].shift;
            return slot;
        }
    }
    *offset = (int64_t)(uintptr_t)address;
    return -1;
}

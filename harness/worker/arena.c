#include "harness/worker/arena.h"

#include <sys/mman.h>

#include "harness/transport/protocol.h"

/* Any 32-bit index of a 4-byte element, signed or not, lands in a guard if it misses the tensor. */
#define GUARD (INT64_C(16) << 30)
#define LEAST_ROOM (INT64_C(1) << 30)
/* Far above an emulated program's own mappings, and far below the emulator's. */
#define EMPTY_SPACE (INT64_C(1) << 44)

typedef struct {
    char *first_page;
    int64_t room; /* Between the two guards. */
    slot_extent mapped;
    int64_t shift; /* From `first_page` to what is mapped. */
} reservation;

static reservation slots[TRANSPORT_SLOTS];
static bool in_empty_space;

void arena_use_empty_space(void) {
    in_empty_space = true;
    for (int slot = 0; slot < TRANSPORT_SLOTS; slot++) {
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): a fixed address is the point. */
        slots[slot].first_page = (char *)(EMPTY_SPACE + SLOT_CAPACITY * 2 * slot);
        slots[slot].room = SLOT_CAPACITY;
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
    const int64_t room = span + LEAST_ROOM;
    char *start = reserve(NULL, room + 2 * GUARD);
    *space = start == MAP_FAILED ? (reservation){0}
                                 : (reservation){.first_page = start + GUARD, .room = room};
    return start != MAP_FAILED;
}

char *arena_map(int slot, const slot_extent *extent, bool aside) {
    reservation *space = &slots[slot];
    const slot_extent *old = &space->mapped;
    const int64_t shift = aside ? REHEARSAL_SHIFT : 0;
    if (space->first_page && space->shift == shift && old->pieces == extent->pieces &&
        old->piece_bytes == extent->piece_bytes && old->piece_stride == extent->piece_stride) {
        return space->first_page + shift;
    }
    const int64_t span = (extent->pieces - 1) * extent->piece_stride + extent->piece_bytes;
    if (!unmap_pieces(space) || !make_room(space, shift + span)) {
        return NULL;
    }
    space->shift = shift;
    for (int64_t piece = 0; piece < extent->pieces; piece++) {
        if (mmap(space->first_page + shift + piece * extent->piece_stride, extent->piece_bytes,
                 PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED | MAP_POPULATE, STORE_FD,
                 slot * SLOT_CAPACITY + piece * extent->piece_bytes) == MAP_FAILED) {
            return NULL;
        }
        space->mapped = *extent;
    }
    return space->first_page + shift;
}

int arena_find(const void *address, int64_t *offset) {
    for (int slot = 0; slot < TRANSPORT_SLOTS; slot++) {
        *offset = (int64_t)((uintptr_t)address - (uintptr_t)slots[slot].first_page);
        if (slots[slot].first_page && *offset >= -GUARD && *offset < slots[slot].room + GUARD) {
            *offset -= slots[slot].shift;
            return slot;
        }
    }
    *offset = (int64_t)(uintptr_t)address;
    return -1;
}

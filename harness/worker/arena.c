#include "harness/worker/arena.h"

#include <errno.h>
#include <sys/mman.h>
#include <sys/resource.h>

#include "harness/os/self.h"
#include "harness/transport/channel.h"

/* Any 32-bit index of a 4-byte element, signed or not, lands in a guard if it misses the tensor. */
#define GUARD (INT64_C(16) << 30)
#define NARROWEST_GUARD (INT64_C(1) << 30)
#define ROOM_TO_GROW (INT64_C(256) << 20)
/* A withdrawn slot moves on by its size and a step that no stride is likely to have. */
#define DRIFT_STEP (INT64_C(35) << 16)
#define MOST_DRIFT(guard) ((guard) / 2)
#define EMPTY_ROOM (SLOT_CAPACITY + PRIOR_RUN_SHIFT + MOST_DRIFT(GUARD))
#define EMPTY_PITCH (EMPTY_ROOM + 2 * GUARD)
/* Far above an emulated program's own mappings, and far below the emulator's. */
#define EMULATED_EMPTY_SPACE (INT64_C(1) << 44)

typedef struct {
    char *first_page;
    int64_t room;  /* Between the two guards, */
    int64_t guard; /* each of which is so wide. */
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
        slots[slot].guard = GUARD;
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

static void release(reservation *space) {
    if (space->first_page) {
        munmap(space->first_page - space->guard, space->room + 2 * space->guard);
    }
    *space = (reservation){.drift = space->drift};
}

/* Enough for any shift, so that a slot stays in its reservation from a prior run to the next. */
static int64_t room_for(const slot_extent *extent, int64_t guard) {
    const int64_t span =
        extent->pieces > 0 ? (extent->pieces - 1) * extent->piece_stride + extent->piece_bytes : 0;
    return span + PRIOR_RUN_SHIFT + MOST_DRIFT(guard);
}

static bool suffices(const reservation *space, const slot_extent *extent, int64_t guard) {
    return space->first_page && space->guard >= guard &&
           room_for(extent, space->guard) <= space->room;
}

static bool all_suffice(const slot_extent *extents, const bool *used, int64_t guard) {
    bool all = true;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        all = all && (!used[slot] || suffices(&slots[slot], &extents[slot], guard));
    }
    return all;
}

static bool make_room(reservation *space, const slot_extent *extent, int64_t guard) {
    if (suffices(space, extent, guard)) {
        return true;
    }
    release(space);
    const int64_t room = room_for(extent, guard) + ROOM_TO_GROW;
    char *start = reserve(NULL, room + 2 * guard);
    if (start != MAP_FAILED) {
        *space = (reservation){.first_page = start + guard,
                               .room = room,
                               .guard = guard,
                               .drift = space->drift < MOST_DRIFT(guard) ? space->drift : 0};
    }
    return start != MAP_FAILED;
}

static bool make_all_room(const slot_extent *extents, const bool *used, int64_t guard) {
    /* As much again stays free for the backend's own memory. */
    void *spare = reserve(NULL, 2 * guard);
    bool ok = spare != MAP_FAILED;
    for (int slot = 0; ok && slot < SLOT_COUNT; slot++) {
        ok = !used[slot] || make_room(&slots[slot], &extents[slot], guard);
    }
    if (spare != MAP_FAILED) {
        munmap(spare, 2 * guard);
    }
    return ok;
}

bool arena_fit(const slot_extent *extents, const bool *used, bool ends_operator) {
    static bool follows_prior_run;
    const int64_t least_guard = follows_prior_run ? NARROWEST_GUARD : GUARD;
    follows_prior_run = !ends_operator;
    if (in_empty_space || all_suffice(extents, used, least_guard) ||
        make_all_room(extents, used, GUARD)) {
        return true;
    }
    for (int64_t guard = GUARD; guard >= NARROWEST_GUARD; guard /= 2) {
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            release(&slots[slot]);
        }
        if (make_all_room(extents, used, guard)) {
            return true;
        }
    }
    errno = ENOMEM;
    return false;
}

char *arena_map(int slot, const slot_extent *extent, int64_t origin, bool aside) {
    reservation *space = &slots[slot];
    const slot_extent *old = &space->mapped;
    const int64_t shift = space->drift + (aside ? PRIOR_RUN_SHIFT : 0);
    if (space->shift == shift && old->pieces == extent->pieces &&
        old->piece_bytes == extent->piece_bytes && old->piece_stride == extent->piece_stride &&
        space->origin == origin) {
        return space->first_page + shift;
    }
    if (!unmap_pieces(space)) {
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
        space->drift = space->drift < MOST_DRIFT(space->guard) ? space->drift : 0;
    }
    unmap_pieces(space);
}

int arena_find(const void *address, int64_t *offset) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        *offset = (int64_t)((uintptr_t)address - (uintptr_t)slots[slot].first_page);
        const int64_t guard = slots[slot].guard;
        if (slots[slot].first_page && *offset >= -guard && *offset < slots[slot].room + guard) {
            *offset -= slots[slot].shift;
            return slot;
        }
    }
    *offset = (int64_t)(uintptr_t)address;
    return -1;
}

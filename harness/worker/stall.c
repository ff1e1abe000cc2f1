#include "harness/worker/stall.h"

#include <stdatomic.h>
#include <sys/mman.h>
#include <time.h>

#include "harness/base/hash.h"
#include "harness/worker/resources.h"

/* The workspace stays open: it may hold a futex, and a system call cannot be stalled. */
#define STALLED_SLOTS WORKSPACE_SLOT
#define STALLS_A_THREAD 3
#define MOST_STALLS_A_SLOT 48
/* Each piece of a slot takes a system call. */
#define MOST_PIECES_PROTECTED 4096
#define LONGEST_STALL_NANOSECONDS 200000
#define OPEN (PROT_READ | PROT_WRITE)

static struct {
    atomic_bool active, met_own_thread, saw_own_threads;
    uint64_t key;
    _Atomic uint64_t drawn;
    int first_output;
    struct {
        char *pages;
        slot_extent extent;
        atomic_int stalls_left, access;
    } slots[STALLED_SLOTS];
} stalls;

static void allow(int slot, int access) {
    const slot_extent *extent = &stalls.slots[slot].extent;
    stalls.slots[slot].access = access;
    for (int64_t piece = 0; piece < extent->pieces; piece++) {
        mprotect(stalls.slots[slot].pages + piece * extent->piece_stride, extent->piece_bytes,
                 access);
    }
}

void stalls_begin(const run_order *order, char *const *pages, int32_t threads) {
    stalls.key = order->stall_key;
    stalls.drawn = 0;
    stalls.met_own_thread = stalls.saw_own_threads = false;
    stalls.first_output = home_of_output(order, OUTPUT_SLOT);
    for (int slot = 0; slot < STALLED_SLOTS; slot++) {
        const slot_extent extent = pages[slot] ? order->extents[slot] : (slot_extent){0};
        int count = STALLS_A_THREAD * threads;
        while (count > MOST_STALLS_A_SLOT || count * extent.pieces > MOST_PIECES_PROTECTED) {
            count /= 2;
        }
        stalls.slots[slot].pages = pages[slot];
        stalls.slots[slot].extent = extent;
        stalls.slots[slot].stalls_left = extent.pieces > 0 ? count : 0;
        allow(slot, PROT_NONE);
    }
    stalls.active = true;
}

void stalls_end(reply *answer) {
    stalls.active = false;
    for (int slot = 0; slot < STALLED_SLOTS; slot++) {
        allow(slot, OPEN);
    }
    answer->stalled_own_thread = stalls.met_own_thread;
    answer->has_own_threads = stalls.saw_own_threads;
}

static void stall(int slot) {
    uint64_t state = hash_at(stalls.key, stalls.drawn++);
    /* An output opens in two steps, so that a thread also stops between reading and writing it. */
    const bool reads_first = (slot == stalls.first_output || slot > OUTPUT_SLOT) &&
                             stalls.slots[slot].access == PROT_NONE;
    /* On a busy machine they may get no turn before the stalls are used up. */
    if (!stalls.saw_own_threads && backend_has_threads()) {
        stalls.saw_own_threads = true;
    }
    nanosleep(&(struct timespec){.tv_nsec = hash_draw(&state, 0, LONGEST_STALL_NANOSECONDS)}, NULL);
    if (!stalls.active) {
        return;
    }
    allow(slot, reads_first ? PROT_READ : OPEN);
    for (int other = 0; other < STALLED_SLOTS; other++) {
        if (other != slot && stalls.slots[other].stalls_left > 0 && hash_draw(&state, 0, 1)) {
            allow(other, PROT_NONE);
        }
    }
}

bool stall_at(const void *address) {
    for (int slot = 0; stalls.active && slot < STALLED_SLOTS; slot++) {
        if (extent_holds(&stalls.slots[slot].extent, stalls.slots[slot].pages, address)) {
            if (!on_harness_thread) {
                stalls.met_own_thread = true;
            }
            if (stalls.slots[slot].stalls_left-- > 0) {
                stall(slot);
            } else {
                allow(slot, OPEN);
            }
            return true;
        }
    }
    return false;
}

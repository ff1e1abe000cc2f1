#include "harness/worker/late.h"

#include <stdatomic.h>
#include <sys/mman.h>
#include <unistd.h>

#include "harness/os/clock.h"
#include "harness/transport/channel.h"
#include "harness/worker/arena.h"
#include "harness/worker/resources.h"

#define REMEMBERED 4096

typedef struct {
    const char *pages;
    slot_extent extent;
    int64_t trial;
    double taken_at;
    int32_t slot;
    atomic_bool told;
} taken_slot;

static taken_slot taken[REMEMBERED];
static _Atomic int64_t taken_count;
static _Atomic int64_t running_trial, disturbed_trial;

void late_run_begins(const run_order *order) {
    disturbed_trial = 0;
    running_trial = order->trial;
}

bool late_run_ends(void) {
    running_trial = 0;
    return disturbed_trial != 0;
}

static void take(const run_order *order, char *const *pages, int slot, int32_t known_as) {
    if (order->extents[slot].pieces > 0) {
        taken[taken_count % REMEMBERED] = (taken_slot){
            pages[slot], order->extents[slot], order->trial, seconds_now(), known_as, false};
        taken_count++;
        arena_withdraw(slot);
    }
}

void late_watch(const run_order *order, char *const *pages) {
    for (int slot = OUTPUT_SLOT; slot < TENSOR_SLOTS; slot++) {
        take(order, pages, home_of_output(order, slot), slot);
    }
    for (int slot = WORKSPACE_SLOT; !order->prior_run && slot < SLOT_COUNT; slot++) {
        take(order, pages, slot, slot);
    }
}

static taken_slot *last_at(const void *address) {
    const int64_t count = taken_count;
    for (int64_t i = count - 1; i >= 0 && i > count - REMEMBERED; i--) {
        taken_slot *one = &taken[i % REMEMBERED];
        if (extent_holds(&one->extent, one->pages, address)) {
            return one;
        }
    }
    return NULL;
}

bool late_absorb(void *address) {
    /* A thread of the harness is inside a later call, which has kept an address too long. */
    taken_slot *one = on_harness_thread ? NULL : last_at(address);
    if (!one) {
        return false;
    }
    const int64_t during = running_trial;
    disturbed_trial = during;
    if (!atomic_exchange(&one->told, true)) {
        const double microseconds = 1e6 * (seconds_now() - one->taken_at);
        note_late_access(
            (late_access){one->trial, during, one->slot,
                          microseconds < INT32_MAX ? (int32_t)microseconds : INT32_MAX});
    }
    const size_t page = getpagesize();
    return mmap((char *)address - (uintptr_t)address % page, page, PROT_READ | PROT_WRITE,
                MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED;
}

#include "harness/transport/buffers.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <string.h>

#include "harness/base/text.h"
#include "harness/os/memory_budget.h"
#include "harness/transport/exchange.h"
#include "harness/transport/target.h"
#include "ref/box.h"

#define MIB (INT64_C(1) << 20)
#define MUCH (32 * MIB)
/* So much more than is needed stays mapped, so that small cases never map or fault. */
#define SLACK (16 * MIB)

static pthread_mutex_t much_memory = PTHREAD_MUTEX_INITIALIZER;

bool buffers_open_here(tensor_buffers *memory) {
    *memory = (tensor_buffers){0};
    return page_file_open(&memory->store);
}

bool buffers_open(tensor_buffers *memory) {
    const bool opened = buffers_open_here(memory);
    memory->remote = opened && target_is_remote() ? exchange_open() : NULL;
    return opened;
}

char *buffers_claim(tensor_buffers *memory, int64_t bytes) {
    if (bytes <= MUCH) {
        return NULL;
    }
    if (!memory->holds_much) {
        pthread_mutex_lock(&much_memory);
        memory->holds_much = true;
    }
    const int64_t here = page_file_available(&memory->store);
    const int64_t there = memory->remote ? exchange_memory_available(memory->remote) : here;
    const int64_t needed = bytes + MEMORY_OVERHEAD;
    return needed <= ref_min(here, there)
               ? NULL
               : text_format("needs %" PRId64 " MiB of memory, and %" PRId64 " MiB are available%s",
                             ref_ceil_div(needed, MIB), ref_min(here, there) / MIB,
                             there < here ? " on the remote machine" : "");
}

/* Slots start at round offsets, so that small ones stay where the worker has mapped them. */
static int64_t granule_of(const tensor_buffers *memory, int64_t page) {
    return ref_max(ref_min(memory->store.capacity / 1024, MIB) / page, 1) * page;
}

char *buffers_fit(tensor_buffers *memory, const slot_extent *extents, int64_t page_bytes,
                  char **starts) {
    const int64_t granule = granule_of(memory, page_bytes);
    int64_t total = 0;
    int64_t end = 0;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        const int64_t bytes = extents[slot].pieces * extents[slot].piece_bytes;
        memory->file_offsets[slot] = end;
        end += ref_ceil_div(bytes, granule) * granule;
        total += bytes;
    }
    char *skip_reason = buffers_claim(memory, total);
    if (skip_reason) {
        return skip_reason;
    }
    if (end > memory->store.capacity) {
        return text_format("needs %" PRId64 " KiB of shared memory, and the limit on file sizes "
                           "(ulimit -f) allows %" PRId64 " KiB",
                           end / 1024, memory->store.capacity / 1024);
    }
    const bool fits = memory->store.mapped > end && memory->store.mapped <= end + 2 * SLACK;
    if (!fits && !page_file_resize(&memory->store, end + SLACK)) {
        return text_format("needs %" PRId64 " MiB of memory, and cannot map it: %s",
                           ref_ceil_div(total + MEMORY_OVERHEAD, MIB), strerror(errno));
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        starts[slot] = memory->store.pages + memory->file_offsets[slot];
    }
    return NULL;
}

void buffers_release(tensor_buffers *memory) {
    if (!memory->holds_much) {
        return;
    }
    if (memory->store.mapped > SLACK) {
        page_file_resize(&memory->store, SLACK);
    }
    if (memory->remote) {
        exchange_shrink(memory->remote, memory->store.mapped);
    }
    memory->intact_inputs = 0;
    memory->holds_much = false;
    pthread_mutex_unlock(&much_memory);
}

void buffers_close(tensor_buffers *memory) {
    buffers_release(memory);
    page_file_close(&memory->store);
    if (memory->remote) {
        exchange_close(memory->remote);
    }
}

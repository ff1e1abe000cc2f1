#include "harness/transport/buffers.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/text.h"
#include "harness/os/mapping.h"
#include "harness/os/memory_budget.h"
#include "ref/box.h"

#define MIB (INT64_C(1) << 20)
#define MUCH (32 * MIB)
/* So much more than is needed stays mapped, so that small cases never map or fault. */
#define SLACK (16 * MIB)

static pthread_mutex_t much_memory = PTHREAD_MUTEX_INITIALIZER;

bool buffers_open(tensor_buffers *memory) {
    struct rlimit size = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_FSIZE, &size);
    const rlim_t wanted = SLOT_COUNT * SLOT_CAPACITY;
    *memory =
        (tensor_buffers){.capacity = (int64_t)(size.rlim_cur < wanted ? size.rlim_cur : wanted)};
    /* A worker that cut the file short would crash the driver. */
    memory->file = open_fixed_anonymous_file("plumbline", memory->capacity);
    return memory->file >= 0;
}

static bool resize(tensor_buffers *memory, int64_t bytes) {
    const int64_t before = memory->mapped;
    char *pages = remap_file(memory->file, memory->pages, before, bytes);
    if (!pages) {
        return false;
    }
    memory->pages = pages;
    memory->mapped = bytes;
    return bytes >= before || discard_file_part(memory->file, bytes, before - bytes);
}

char *buffers_claim(tensor_buffers *memory, int64_t bytes) {
    if (bytes <= MUCH) {
        return NULL;
    }
    if (!memory->holds_much) {
        pthread_mutex_lock(&much_memory);
        memory->holds_much = true;
    }
    /* Not all that is mapped has been touched, so ask the file what it really holds. */
    struct stat status = {0};
    fstat(memory->file, &status);
    const int64_t available = memory_available("") + status.st_blocks * 512;
    const int64_t needed = bytes + MEMORY_OVERHEAD;
    return needed <= available
               ? NULL
               : text_format("needs %" PRId64 " MiB of memory, and %" PRId64 " MiB are available",
                             ref_ceil_div(needed, MIB), available / MIB);
}

/* Slots start at round offsets, so that small ones stay where the worker has mapped them. */
static int64_t granule_of(const tensor_buffers *memory, int64_t page) {
    return ref_max(ref_min(memory->capacity / 1024, MIB) / page, 1) * page;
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
    if (end > memory->capacity) {
        return text_format("needs %" PRId64 " KiB of shared memory, and the limit on file sizes "
                           "(ulimit -f) allows %" PRId64 " KiB",
                           end / 1024, memory->capacity / 1024);
    }
    const bool fits = memory->mapped > end && memory->mapped <= end + 2 * SLACK;
    if (!fits && !resize(memory, end + SLACK)) {
        return text_format("needs %" PRId64 " MiB of memory, and cannot map it: %s",
                           ref_ceil_div(total + MEMORY_OVERHEAD, MIB), strerror(errno));
    }
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        starts[slot] = memory->pages + memory->file_offsets[slot];
    }
    return NULL;
}

void buffers_release(tensor_buffers *memory) {
    if (!memory->holds_much) {
        return;
    }
    if (memory->mapped > SLACK) {
        resize(memory, SLACK);
    }
    memory->intact_inputs = 0;
    memory->holds_much = false;
    pthread_mutex_unlock(&much_memory);
}

void buffers_close(tensor_buffers *memory) {
    buffers_release(memory);
    if (memory->mapped > 0) {
        munmap(memory->pages, memory->mapped);
    }
    if (memory->file >= 0) {
        close(memory->file);
    }
}

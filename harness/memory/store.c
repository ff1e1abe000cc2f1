#include "harness/memory/store.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/base/text.h"
#include "harness/memory/budget.h"
#include "ref/box.h"

#define MIB (INT64_C(1) << 20)
#define MUCH (32 * MIB)
/* A slot keeps this much more than it needs, so that small cases never map or fault. */
#define SLACK (4 * MIB)

static pthread_mutex_t much_memory = PTHREAD_MUTEX_INITIALIZER;

bool store_open(store *memory) {
    *memory = (store){.file = memfd_create("plumbline", MFD_CLOEXEC | MFD_ALLOW_SEALING)};
    /* Sealed, since a worker that cut the file short would crash the driver. */
    return memory->file >= 0 && ftruncate(memory->file, TRANSPORT_SLOTS * SLOT_CAPACITY) == 0 &&
           fcntl(memory->file, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL) == 0;
}

static bool resize(store *memory, int slot, int64_t bytes) {
    const int64_t before = memory->mapped[slot];
    void *pages = NULL;
    if (before > 0) {
        pages = mremap(memory->pages[slot], before, bytes, MREMAP_MAYMOVE);
    } else {
        pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, memory->file,
                     slot * SLOT_CAPACITY);
    }
    if (pages == MAP_FAILED) {
        return false;
    }
    memory->pages[slot] = pages;
    memory->mapped[slot] = bytes;
    return bytes >= before || fallocate(memory->file, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE,
                                        slot * SLOT_CAPACITY + bytes, before - bytes) == 0;
}

static int64_t bytes_of(const slot_extent *extent) {
    return extent->pieces * extent->piece_bytes;
}

static char *claim_much(store *memory, int64_t bytes) {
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

char *store_fit(store *memory, const slot_extent *extents) {
    int64_t total = 0;
    for (int slot = 0; slot < TRANSPORT_SLOTS; slot++) {
        total += bytes_of(&extents[slot]);
    }
    char *obstacle = total > MUCH ? claim_much(memory, total) : NULL;
    for (int slot = 0; !obstacle && slot < TRANSPORT_SLOTS; slot++) {
        const int64_t bytes = bytes_of(&extents[slot]);
        const int64_t mapped = memory->mapped[slot];
        if ((mapped == 0 || mapped < bytes || mapped > bytes + 2 * SLACK) &&
            !resize(memory, slot, bytes + SLACK)) {
            obstacle = text_format("needs %" PRId64 " MiB of memory, and cannot map it: %s",
                                   ref_ceil_div(total + MEMORY_OVERHEAD, MIB), strerror(errno));
        }
    }
    return obstacle;
}

void store_shrink(store *memory) {
    if (!memory->holds_much) {
        return;
    }
    for (int slot = 0; slot < TRANSPORT_SLOTS; slot++) {
        if (memory->mapped[slot] > SLACK) {
            resize(memory, slot, SLACK);
        }
    }
    memory->holds_much = false;
    pthread_mutex_unlock(&much_memory);
}

void store_close(store *memory) {
    store_shrink(memory);
    for (int slot = 0; slot < TRANSPORT_SLOTS; slot++) {
        if (memory->mapped[slot] > 0) {
            munmap(memory->pages[slot], memory->mapped[slot]);
        }
    }
    if (memory->file >= 0) {
        close(memory->file);
    }
}

#include "harness/transport/page_file.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "harness/memory/extent.h"
#include "harness/os/mapping.h"
#include "harness/os/memory_budget.h"

bool page_file_open(page_file *store) {
    struct rlimit size = {RLIM_INFINITY, RLIM_INFINITY};
    getrlimit(RLIMIT_FSIZE, &size);
    const rlim_t wanted = SLOT_COUNT * SLOT_CAPACITY;
    *store = (page_file){.capacity = (int64_t)(size.rlim_cur < wanted ? size.rlim_cur : wanted)};
    /* A worker that cut the file short would crash its owner. */
    store->file = open_fixed_anonymous_file("plumbline", store->capacity);
    return store->file >= 0;
}

bool page_file_resize(page_file *store, int64_t bytes) {
    const int64_t before = store->mapped;
    char *pages = remap_file(store->file, store->pages, before, bytes);
    if (!pages) {
        return false;
    }
    store->pages = pages;
    store->mapped = bytes;
    return bytes >= before || discard_file_part(store->file, bytes, before - bytes);
}

void page_file_close(page_file *store) {
    if (store->mapped > 0) {
        munmap(store->pages, store->mapped);
    }
    if (store->file >= 0) {
        close(store->file);
    }
}

int64_t page_file_available(const page_file *store) {
    /* Not all that is mapped has been touched, so ask the file what it really holds. */
    struct stat status = {0};
    fstat(store->file, &status);
    return memory_available("") + status.st_blocks * 512;
}

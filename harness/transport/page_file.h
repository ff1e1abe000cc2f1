/* The pages that a process shares with its workers. They belong to a sparse file without a name,
 * which the size of /dev/shm does not limit. */
#ifndef HARNESS_TRANSPORT_PAGE_FILE_H
#define HARNESS_TRANSPORT_PAGE_FILE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int file;
    int64_t capacity; /* The file's size, to which `ulimit -f` applies. */
    char *pages;      /* The start of the file. */
    int64_t mapped;
} page_file;

/* These two set errno if they fail. What is no longer mapped goes back to the system. */
bool page_file_open(page_file *store);
bool page_file_resize(page_file *store, int64_t bytes);

void page_file_close(page_file *store);

/* The memory that it holds, and that which it could still take. */
int64_t page_file_available(const page_file *store);

static inline bool page_file_holds(const page_file *store, uint64_t offset, uint64_t bytes) {
    const uint64_t end = store->mapped < store->capacity ? store->mapped : store->capacity;
    return offset <= end && bytes <= end - offset;
}

#endif

/* A POSIX shared-memory object cannot be sparse, read or written here, so these are files that lose
 * their names at once. Nothing keeps a process from changing their size. */
#include "harness/os/mapping.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

int open_anonymous_file(const char *label) {
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s.XXXXXX", folder && *folder ? folder : "/tmp", label);
    const int file = mkostemp(path, O_CLOEXEC);
    if (file >= 0) {
        unlink(path);
    }
    return file;
}

int open_fixed_anonymous_file(const char *label, int64_t bytes) {
    const int file = open_anonymous_file(label);
    if (file < 0 || ftruncate(file, bytes) == 0) {
        return file;
    }
    const int error = errno;
    close(file);
    errno = error;
    return -1;
}

char *remap_file(int file, char *pages, int64_t before, int64_t bytes) {
    void *mapped = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (mapped != MAP_FAILED && before > 0) {
        munmap(pages, before);
    }
    return mapped == MAP_FAILED ? NULL : mapped;
}

bool discard_file_part(int file, int64_t offset, int64_t bytes) {
    return fcntl(file, F_PUNCHHOLE, &(fpunchhole_t){.fp_offset = offset, .fp_length = bytes}) == 0;
}

bool map_file_at(char *address, int file, int64_t offset, int64_t bytes) {
    return mmap(address, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, offset) !=
           MAP_FAILED;
}

void prepare_to_write(char *pages, int64_t bytes) {
    madvise(pages, bytes, MADV_WILLNEED);
}

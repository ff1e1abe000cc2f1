#include "harness/os/mapping.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

int open_anonymous_file(const char *label) {
    return memfd_create(label, MFD_CLOEXEC);
}

int open_fixed_anonymous_file(const char *label, int64_t bytes) {
    const int file = memfd_create(label, MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (file < 0 || (ftruncate(file, bytes) == 0 &&
                     fcntl(file, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL) == 0)) {
        return file;
    }
    const int error = errno;
    close(file);
    errno = error;
    return -1;
}

char *remap_file(int file, char *pages, int64_t before, int64_t bytes) {
    void *mapped = before > 0 ? mremap(pages, before, bytes, MREMAP_MAYMOVE)
                              : mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    return mapped == MAP_FAILED ? NULL : mapped;
}

bool discard_file_part(int file, int64_t offset, int64_t bytes) {
    return fallocate(file, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, offset, bytes) == 0;
}

bool map_file_at(char *address, int file, int64_t offset, int64_t bytes) {
    return mmap(address, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED | MAP_POPULATE, file,
                offset) != MAP_FAILED;
}

void prepare_to_write(char *pages, int64_t bytes) {
#ifdef MADV_POPULATE_WRITE
    madvise(pages, bytes, MADV_POPULATE_WRITE);
#else
    (void)pages;
    (void)bytes;
#endif
}

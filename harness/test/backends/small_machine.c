/* Preloaded into a worker, it leaves an address space of ADDRESS_BITS, and pages of PAGE_BYTES. */
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static long setting(const char *name, long fallback) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : fallback;
}

__attribute__((visibility("default"))) int getpagesize(void) {
    return (int)setting("PAGE_BYTES", sysconf(_SC_PAGESIZE));
}

static void *reserve(size_t bytes) {
    return mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
}

__attribute__((constructor)) static void take_the_rest(void) {
    const size_t left = (size_t)1 << setting("ADDRESS_BITS", 0);
    void *kept = left > 1 ? reserve(left) : MAP_FAILED;
    if (kept != MAP_FAILED) {
        for (size_t bytes = (size_t)1 << 47; bytes >= (size_t)1 << 30;) {
            bytes /= reserve(bytes) == MAP_FAILED ? 2 : 1;
        }
        munmap(kept, left);
    }
}

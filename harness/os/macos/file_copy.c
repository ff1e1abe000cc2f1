#include "harness/os/file_copy.h"

#include <unistd.h>

bool copy_file_part(int to, int from, int64_t start, int64_t end) {
    char block[64 << 10];
    for (ssize_t written; start < end; start += written) {
        const size_t left = end - start;
        const ssize_t count = pread(from, block, left < sizeof block ? left : sizeof block, start);
        written = count > 0 ? write(to, block, count) : -1;
        if (written <= 0) {
            return false;
        }
    }
    return true;
}

/* Copies between files without a buffer in this process. */
#ifndef HARNESS_OS_FILE_COPY_H
#define HARNESS_OS_FILE_COPY_H

#include <stdbool.h>
#include <stdint.h>

/* Writes the bytes of `from` between `start` and `end` to `to`. Both are descriptors. */
bool copy_file_part(int to, int from, int64_t start, int64_t end);

#endif

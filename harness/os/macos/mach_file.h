/* Reads the parts of a Mach-O file for one processor. */
#ifndef HARNESS_OS_MACOS_MACH_FILE_H
#define HARNESS_OS_MACOS_MACH_FILE_H

#include <mach-o/loader.h>
#include <stdbool.h>
#include <unistd.h>

static inline bool read_at(int file, uint64_t offset, void *to, size_t bytes) {
    return pread(file, to, bytes, (off_t)offset) == (ssize_t)bytes;
}

/* Where the next load command of that kind lies, after the one at `after` or from 0; or 0. */
static inline uint64_t find_command(int file, uint32_t kind, uint64_t after) {
    struct mach_header_64 header;
    if (!read_at(file, 0, &header, sizeof header) || header.magic != MH_MAGIC_64) {
        return 0;
    }
    struct load_command command;
    for (uint64_t at = sizeof header;
         at < sizeof header + header.sizeofcmds && read_at(file, at, &command, sizeof command) &&
         command.cmdsize;
         at += command.cmdsize) {
        if (at > after && command.cmd == kind) {
            return at;
        }
    }
    return 0;
}

#endif

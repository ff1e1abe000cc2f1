#include "harness/os/code_hash.h"

#include <fcntl.h>

#include "harness/base/hash.h"
#include "harness/os/macos/mach_file.h"

#define BLOCK_WORDS 8192

static uint64_t hash_part(uint64_t key, int file, uint64_t offset, uint64_t bytes) {
    for (uint64_t done = 0; done < bytes;) {
        uint64_t block[BLOCK_WORDS] = {0};
        const ssize_t size =
            pread(file, block, bytes - done < sizeof block ? bytes - done : sizeof block,
                  (off_t)(offset + done));
        if (size <= 0) {
            break;
        }
        for (size_t i = 0; i * sizeof *block < (size_t)size; i++) {
            key = hash_at(key, block[i]);
        }
        done += size;
    }
    return key;
}

/* The header, the symbols and the signature lie in no section. A universal file counts whole. */
uint64_t code_hash(const char *path) {
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return 0;
    }
    uint64_t at = find_command(file, LC_SEGMENT_64, 0);
    uint64_t key = at ? 0 : hash_part(0, file, 0, UINT64_MAX);
    for (struct segment_command_64 segment; at && read_at(file, at, &segment, sizeof segment);
         at = find_command(file, LC_SEGMENT_64, at)) {
        struct section_64 section;
        for (uint32_t i = 0;
             i < segment.nsects &&
             read_at(file, at + sizeof segment + i * sizeof section, &section, sizeof section);
             i++) {
            key = section.offset ? hash_part(key, file, section.offset, section.size) : key;
        }
    }
    close(file);
    return key;
}

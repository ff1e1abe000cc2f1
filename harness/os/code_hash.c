#include "harness/os/code_hash.h"

#include <elf.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"

#define BLOCK_WORDS 8192

typedef struct {
    int file;
    Elf64_Ehdr header;
    Elf64_Phdr *segments;
} object;

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

/* Zeroes what a block, read from `offset`, holds of a part of the file. */
static void blank(char *block, uint64_t offset, uint64_t size, uint64_t part, uint64_t part_size) {
    const uint64_t start = part > offset ? part : offset;
    const uint64_t end = least(offset + size, part + part_size);
    if (start < end) {
        memset(block + (start - offset), 0, end - start);
    }
}

static uint64_t hash_segment(uint64_t key, const object *in, const Elf64_Phdr *segment) {
    for (uint64_t done = 0; done < segment->p_filesz;) {
        uint64_t block[BLOCK_WORDS] = {0};
        const uint64_t offset = segment->p_offset + done;
        const ssize_t size =
            pread(in->file, block, least(sizeof block, segment->p_filesz - done), (off_t)offset);
        if (size <= 0) {
            break;
        }
        /* The header says where the sections lie, and a note holds the build id. */
        blank((char *)block, offset, size, 0, sizeof in->header);
        for (int i = 0; i < in->header.e_phnum; i++) {
            if (in->segments[i].p_type == PT_NOTE) {
                blank((char *)block, offset, size, in->segments[i].p_offset,
                      in->segments[i].p_filesz);
            }
        }
        for (size_t i = 0; i * sizeof *block < (size_t)size; i++) {
            key = hash_at(key, block[i]);
        }
        done += size;
    }
    return key;
}

uint64_t code_hash(const char *path) {
    object in = {.file = open(path, O_RDONLY | O_CLOEXEC)};
    if (in.file < 0) {
        return 0;
    }
    uint64_t key = 0;
    if (pread(in.file, &in.header, sizeof in.header, 0) == sizeof in.header) {
        in.segments = allocate(in.header.e_phnum, sizeof *in.segments);
        const ssize_t size = pread(in.file, in.segments, in.header.e_phnum * sizeof *in.segments,
                                   (off_t)in.header.e_phoff);
        for (ssize_t i = 0; i < size / (ssize_t)sizeof *in.segments; i++) {
            key = in.segments[i].p_type == PT_LOAD ? hash_segment(key, &in, &in.segments[i]) : key;
        }
    }
    free(in.segments);
    close(in.file);
    return key;
}

#include "harness/transport/copies.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "harness/base/allocate.h"
#include "harness/transport/relay_protocol.h"

char *read_whole_file(const char *path, size_t offset, size_t *block_bytes) {
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return NULL;
    }
    struct stat status = {0};
    fstat(fileno(file), &status);
    char *block = allocate(1, offset + status.st_size);
    *block_bytes = offset + fread(block + offset, 1, status.st_size, file);
    const int error = ferror(file) ? errno : 0;
    fclose(file);
    if (error) {
        free(block);
        errno = error;
        return NULL;
    }
    return block;
}

const char *copies_add(file_copies *copies, const char *path) {
    const char **there = string_map_add(&copies->pool, &copies->paths, path, sizeof *there);
    if (*there) {
        return *there;
    }
    const char *slash = strrchr(path, '/');
    const char *name =
        pool_format(&copies->pool, "./%d/%s", ++copies->count, slash ? slash + 1 : path);
    size_t bytes = 0;
    char *payload = read_whole_file(path, strlen(name) + 1, &bytes);
    if (payload) {
        memcpy(payload, name, strlen(name) + 1);
        frames_append(&copies->frames,
                      (frame_head){.kind = FRAME_FILE, .offset = strlen(name) + 1, .bytes = bytes},
                      payload);
        free(payload);
        *there = name;
    }
    return *there;
}

void copies_free(file_copies *copies) {
    free(copies->frames.bytes);
    pool_free(&copies->pool);
}

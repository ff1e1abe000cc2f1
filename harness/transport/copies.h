/* The files that a remote machine needs. They are kept as they were first read, so a link that is
 * dialled again runs the same code, whatever has been rebuilt since. */
#ifndef HARNESS_TRANSPORT_COPIES_H
#define HARNESS_TRANSPORT_COPIES_H

#include "harness/base/string_map.h"
#include "harness/transport/frames.h"

/* Zero it. */
typedef struct {
    frame_batch frames; /* That make them all. */
    string_map paths;   /* Of const char *: where each lies there, by where it lies here. */
    int count;
    memory_pool pool;
} file_copies;

/* Appends a frame, unless the file has one. Returns its path there; or NULL, with errno set. */
const char *copies_add(file_copies *copies, const char *path);
void copies_free(file_copies *copies);

/* A block to be freed, with the file from `offset` on; or NULL, with errno set. */
char *read_whole_file(const char *path, size_t offset, size_t *block_bytes);

#endif

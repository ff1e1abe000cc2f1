/* From what --remote says to the command that opens a shell there. */
#ifndef HARNESS_TRANSPORT_ADDRESS_H
#define HARNESS_TRANSPORT_ADDRESS_H

#include "harness/base/pool.h"

typedef struct {
    const char *words[16]; /* The last argument, a line for the remote shell, is yet to come. */
    int word_count;
    const char *client;         /* "ssh" or "adb". */
    const char *folder;         /* In which the files are to lie; or "". */
    const char *default_folder; /* For a machine that sets no TMPDIR. */
} remote_address;

/* Returns NULL, or what is wrong with the text. */
const char *address_parse(memory_pool *pool, const char *text, remote_address *address);

#endif

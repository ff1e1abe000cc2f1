/* The driver's own program, and the processes that it starts. */
#ifndef HARNESS_OS_PROCESS_H
#define HARNESS_OS_PROCESS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/types.h>

/* The folder that holds this program, to be freed. */
char *program_folder(void);

/* A pipe that no child inherits. Sets errno if it fails. */
bool open_private_pipe(int ends[2]);

/* Has the calling process killed when the thread that forked it ends. It is one system call. */
bool die_with_parent(void);

/* What a process holds in memory, apart from shared pages and files. */
int64_t process_private_bytes(pid_t process);

/* Each list ends with NULL, and is empty if the system does not tell. */
char **process_arguments(pid_t process);
char **process_environment(pid_t process);

static inline void free_words(char **words) {
    for (char **word = words; word && *word; word++) {
        free(*word);
    }
    free(words);
}

#endif

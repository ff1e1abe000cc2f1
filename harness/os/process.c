#include "harness/os/process.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/os/cgroup.h"

char *program_folder(void) {
    char *path = must(realpath("/proc/self/exe", NULL));
    *strrchr(path, '/') = '\0';
    return path;
}

bool open_private_pipe(int ends[2]) {
    return pipe2(ends, O_CLOEXEC) == 0;
}

bool die_with_parent(void) {
    return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0;
}

int64_t process_private_bytes(pid_t process) {
    char *folder = text_format("/proc/%d", (int)process);
    const int64_t resident = read_figure(folder, "statm", "", 1, 0);
    const int64_t shared = read_figure(folder, "statm", "", 2, 0);
    free(folder);
    return (resident - shared) * sysconf(_SC_PAGESIZE);
}

/* The words of a file in /proc, then NULL. */
static char **read_words(pid_t process, const char *name) {
    char *path = text_format("/proc/%d/%s", (int)process, name);
    FILE *file = fopen(path, "re");
    free(path);
    char **words = NULL;
    for (size_t count = 0;; count++) {
        size_t room = 0;
        words = grow(words, count, sizeof *words);
        words[count] = NULL;
        if (!file || getdelim(&words[count], &room, '\0', file) <= 0) {
            free(words[count]);
            words[count] = NULL;
            break;
        }
    }
    if (file) {
        fclose(file);
    }
    return words;
}

char **process_arguments(pid_t process) {
    return read_words(process, "cmdline");
}

char **process_environment(pid_t process) {
    return read_words(process, "environ");
}

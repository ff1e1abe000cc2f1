#include "harness/backend/emulator.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"

#define VARIABLE "QEMU_CPU="
#define QEMU_DEFAULT "max"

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

static void free_words(char **words) {
    for (char **word = words; *word; word++) {
        free(*word);
    }
    free(words);
}

/* The option overrides the variable, and the last option any before it. */
static char *cpu_of(char *const *command, char *const *environment, const char *worker) {
    if (!*command || !strstr(*command, "qemu")) {
        return NULL;
    }
    const char *cpu = QEMU_DEFAULT;
    for (; *environment; environment++) {
        if (strncmp(*environment, VARIABLE, strlen(VARIABLE)) == 0) {
            cpu = *environment + strlen(VARIABLE);
        }
    }
    for (; *command && strcmp(*command, worker) != 0; command++) {
        if (command[1] && (strcmp(*command, "-cpu") == 0 || strcmp(*command, "--cpu") == 0)) {
            cpu = command[1];
        }
    }
    return *command ? text_printable(cpu, strlen(cpu)) : NULL;
}

char *emulated_cpu_of(pid_t process, const char *worker) {
    char **command = read_words(process, "cmdline");
    char **environment = read_words(process, "environ");
    char *cpu = cpu_of(command, environment, worker);
    free_words(command);
    free_words(environment);
    return cpu;
}

char *emulated_cpu_in(char *const *command, const char *worker) {
    return cpu_of(command, environ, worker);
}

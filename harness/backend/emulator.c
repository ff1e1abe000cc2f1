#include "harness/backend/emulator.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/base/text.h"
#include "harness/os/process.h"

#define VARIABLE "QEMU_CPU="
#define QEMU_DEFAULT "max"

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
    char **command = process_arguments(process);
    char **environment = process_environment(process);
    char *cpu = cpu_of(command, environment, worker);
    free_words(command);
    free_words(environment);
    return cpu;
}

char *emulated_cpu_in(char *const *command, const char *worker) {
    return cpu_of(command, environ, worker);
}

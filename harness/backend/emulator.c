#include "harness/backend/emulator.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/string_map.h"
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

char *emulated_cpu_of(pid_t process, const char *worker, char **program) {
    char **command = process_arguments(process);
    char **environment = process_environment(process);
    char *cpu = cpu_of(command, environment, worker);
    *program = cpu ? must(strdup(*command)) : NULL;
    free_words(command);
    free_words(environment);
    return cpu;
}

char *emulated_cpu_in(char *const *command, const char *worker) {
    return cpu_of(command, environ, worker);
}

static const char *ask_version(memory_pool *pool, const char *program) {
    char *command = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&command, &length));
    write_shell_word(out, program);
    fputs(" --version 2>&1 </dev/null", out);
    fclose(out);
    char line[256] = "";
    FILE *answer = popen(command, "r"); /* NOLINT(cert-env33-c): its one word is quoted. */
    const bool heard = answer && fgets(line, sizeof line, answer);
    if (answer) {
        pclose(answer);
    }
    free(command);
    return pool_take_text(pool, text_printable(line, heard ? strcspn(line, "\n") : 0));
}

const char *emulator_version(const char *program) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static memory_pool pool;
    static string_map versions;
    if (!program) {
        return "";
    }
    pthread_mutex_lock(&lock);
    const char **version = string_map_add(&pool, &versions, program, sizeof *version);
    *version = *version ? *version : ask_version(&pool, program);
    pthread_mutex_unlock(&lock);
    return *version;
}

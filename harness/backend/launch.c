#include "harness/backend/launch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wordexp.h>

#include "harness/backend/emulator.h"
#include "harness/backend/python.h"
#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/os/process.h"
#include "harness/transport/link.h"
#include "harness/transport/target.h"

#define CROSS_LIBRARIES "/usr/aarch64-linux-gnu"
#define MAKE_PRINTABLE(field) make_printable(field, sizeof(field))

typedef struct {
    int count;
    char **items;
} command_words;

/* Takes the word. */
static void add(command_words *words, char *word) {
    words->items = grow(words->items, words->count, sizeof *words->items);
    words->items[words->count++] = word;
}

static void add_copy(command_words *words, const char *word) {
    add(words, must(strdup(word)));
}

char *worker_path(const launch_site *site) {
    char *folder = program_folder();
    char *path = site->is_python ? text_format("%s/lib/python/serve.py", folder)
                                 : text_format("%s/lib/worker-%s", folder, site->architecture);
    free(folder);
    return path;
}

static bool add_launcher(command_words *words, const launch_site *site) {
    wordexp_t parts = {0};
    if (wordexp(site->launcher, &parts, WRDE_NOCMD) != 0) {
        return false;
    }
    /* A launcher may be a script that takes no options. */
    if (site->qemu_cpu && !site->overrides_cpu) {
        add_copy(words, "env");
        add(words, text_format("QEMU_CPU=%s", site->qemu_cpu));
    }
    for (size_t i = 0; i < parts.we_wordc; i++) {
        add_copy(words, parts.we_wordv[i]);
    }
    wordfree(&parts);
    return true;
}

static bool add_emulator(command_words *words, const launch_site *site) {
    const bool arm = strcmp(site->architecture, "aarch64") == 0;
    if (site->emulated && arm) {
        setenv("QEMU_LD_PREFIX", CROSS_LIBRARIES, 0);
    }
    if (site->launcher && !add_launcher(words, site)) {
        return false;
    }
    if (!site->launcher && site->emulated) {
        add(words, site->emulator ? must(strdup(site->emulator))
                                  : text_format("qemu-%s", site->architecture));
        if (!arm) {
            add_copy(words, "-L");
            add_copy(words, "/");
        }
    }
    if (site->qemu_cpu && (!site->launcher || site->overrides_cpu)) {
        add_copy(words, "-cpu");
        add_copy(words, site->qemu_cpu);
    }
    return true;
}

/* Returns NULL or, to be freed, why a worker cannot have the file. An emulator runs here. */
static char *add_file(command_words *words, const launch_site *site, const char *path) {
    const char *found = site->emulated || strcmp(path, NO_BACKEND) == 0 ? path : target_file(path);
    char *why = found ? NULL : text_format("cannot read %s: %s", path, strerror(errno));
    add_copy(words, found ? found : path);
    return why;
}

char *launch_command(const launch_site *site, const char *const *arguments, char ***command) {
    command_words words = {0};
    char *worker = worker_path(site);
    char *why =
        !add_emulator(&words, site)
            ? text_format("--launcher and --debugger take one plain command, quoted as in a shell")
        : access(worker, site->is_python ? R_OK : X_OK) != 0
            ? text_format("%s was not built; `make deps all` builds it", worker)
            : NULL;
    if (site->is_python) {
        add(&words, python_program(arguments[0]));
        /* Unbuffered, so that what it prints goes with the right variant, and outlasts a crash. */
        add_copy(&words, "-u");
    }
    why = why ? why : add_file(&words, site, worker);
    why = why ? why : add_file(&words, site, *arguments);
    free(worker);
    for (arguments++; *arguments; arguments++) {
        add_copy(&words, *arguments);
    }
    add(&words, site->emulated ? must(strdup(EMULATED_FLAG)) : NULL);
    add(&words, NULL);
    *command = words.items;
    return why;
}

static void make_printable(char *text, size_t size) {
    char *printable = text_printable(text, strnlen(text, size));
    snprintf(text, size, "%s", printable);
    free(printable);
}

static void distrust(worker_handshake *handshake) {
    if (handshake->declaration_count < 0 || handshake->declaration_count > MAX_DECLARATIONS) {
        handshake->declaration_count = 0;
    }
    MAKE_PRINTABLE(handshake->name);
    MAKE_PRINTABLE(handshake->description);
    MAKE_PRINTABLE(handshake->kernel);
    MAKE_PRINTABLE(handshake->needs);
    MAKE_PRINTABLE(handshake->cpu_features);
    for (int i = 0; i < handshake->declaration_count; i++) {
        MAKE_PRINTABLE(handshake->declarations[i].name);
        MAKE_PRINTABLE(handshake->declarations[i].value);
    }
}

static char *shake_hands(const launch_site *site, char *const *command, greeting *heard) {
    tensor_buffers memory;
    worker_link link = {0};
    char *why = (site->emulated ? buffers_open_here : buffers_open)(&memory)
                    ? link_start(&link, command, &memory, site->timeout, &heard->handshake)
                    : text_format("no shared memory: %s", strerror(errno));
    if (!why && site->emulated) {
        char *worker = worker_path(site);
        heard->emulated_cpu =
            emulated_cpu_of(heard->handshake.process, worker, &heard->emulator_program);
        free(worker);
    }
    link_close(&link);
    buffers_close(&memory);
    distrust(&heard->handshake);
    return why;
}

char *launch_once(const launch_site *site, const char *const *arguments, greeting *heard) {
    char **command = NULL;
    *heard = (greeting){.handshake.status = PLUMB_FAILED};
    char *why = launch_command(site, arguments, &command);
    why = why ? why : shake_hands(site, command, heard);
    free_words(command);
    return why;
}

void greeting_free(greeting *heard) {
    free(heard->emulator_program);
    free(heard->emulated_cpu);
    heard->emulator_program = heard->emulated_cpu = NULL;
}

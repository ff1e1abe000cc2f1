#include "harness/backend/backend.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wordexp.h>

#include "harness/backend/emulator.h"
#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/base/words.h"
#include "harness/os/process.h"
#include "harness/os/shared_object.h"
#include "harness/transport/buffers.h"
#include "harness/transport/link.h"

#if defined(__aarch64__)
#define HOST_OPT "neon"
#define BUILDS_AVX2 false
#else
#define HOST_OPT "avx2"
#define BUILDS_AVX2 true
#endif

#define LOAD_SECONDS 30
#define LEAST_LOAD_SECONDS 5
#define MUTANT_PREFIX "mutant:"
#define CROSS_LIBRARIES "/usr/aarch64-linux-gnu"

static const char *const adapter_names[] = {"acl",    "xnnpack",     "xnnpack-aarch64",
                                            "onednn", "onnxruntime", NULL};

bool can_be_built_here(const char *name) {
    return BUILDS_AVX2 || strcmp(name, "avx2") != 0;
}

static char *unknown_name(const char *name, const char *folder) {
    if (strcmp(name, "neon") == 0) {
        return text_format("it was not built, for want of aarch64-linux-gnu-gcc; `make deps all` "
                           "installs that and builds it");
    }
    if (find_word(adapter_names, name) >= 0) {
        return text_format("it was not built; `make deps adapters` builds it%s",
                           strcmp(name, "onnxruntime") ? "" : ", given ONNXRUNTIME_PREFIX");
    }
    if (!can_be_built_here(name)) {
        return text_format("it is built only on x86-64");
    }
    const bool mutant = strncmp(name, MUTANT_PREFIX, strlen(MUTANT_PREFIX)) == 0;
    char *pattern = text_format("%s/lib/%s/*.so", folder, mutant ? "mutants" : "backends");
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    const char **names = allocate(found.gl_pathc + 1, sizeof *names);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        *strrchr(found.gl_pathv[i], '.') = '\0';
        names[i] = strrchr(found.gl_pathv[i], '/') + 1;
    }
    const char *nearest = nearest_word(name + (mutant ? strlen(MUTANT_PREFIX) : 0), names);
    char *why = nearest ? text_format("there is no such backend; did you mean '%s%s'?",
                                      mutant ? MUTANT_PREFIX : "", nearest)
                        : text_format("there is no such backend; --help lists them");
    free(names);
    globfree(&found);
    free(pattern);
    return why;
}

static bool is_file_name(const char *name) {
    return strchr(name, '/') || strstr(name, ".so");
}

static char *library_path(const char *name, const char *folder) {
    if (is_file_name(name)) {
        /* Without a slash, dlopen would search the system's folders. */
        return text_format("%s%s", strchr(name, '/') ? "" : "./", name);
    }
    if (strncmp(name, MUTANT_PREFIX, strlen(MUTANT_PREFIX)) == 0) {
        return text_format("%s/lib/mutants/%s.so", folder, name + strlen(MUTANT_PREFIX));
    }
    return text_format("%s/lib/backends/%s.so", folder, strcmp(name, "opt") ? name : HOST_OPT);
}

static char *find_architecture(backend *target, const char *folder) {
    FILE *file = fopen(target->path, "rbe");
    if (!file) {
        return is_file_name(target->name) ? text_format("%s", strerror(errno))
                                          : unknown_name(target->name, folder);
    }
    char *why = read_architecture(file, &target->architecture);
    fclose(file);
    target->emulated = !why && strcmp(target->architecture, HOST_ARCHITECTURE) != 0;
    return why;
}

static char *build_command(backend *target, const char *worker, const char *launcher) {
    wordexp_t words = {0};
    if (target->emulated) {
        /* qemu's default processor has SVE and pointer authentication, which it emulates slowly. */
        setenv("QEMU_CPU", "neoverse-n1", 0);
        setenv("QEMU_LD_PREFIX", CROSS_LIBRARIES, 0);
        launcher = launcher ? launcher : "qemu-aarch64";
    }
    if (launcher && wordexp(launcher, &words, WRDE_NOCMD) != 0) {
        return text_format(
            "--launcher and --debugger take one plain command, quoted as in a shell");
    }
    target->command = allocate(words.we_wordc + 4, sizeof *target->command);
    char **next = target->command;
    for (size_t i = 0; i < words.we_wordc; i++) {
        *next++ = must(strdup(words.we_wordv[i]));
    }
    wordfree(&words);
    *next++ = must(strdup(worker));
    *next++ = must(strdup(target->path));
    *next = target->emulated ? must(strdup(EMULATED_FLAG)) : NULL;
    return access(worker, X_OK) == 0
               ? NULL
               : text_format("%s was not built; `make deps all` builds it", worker);
}

static void make_printable(char *text, size_t size) {
    char *printable = text_printable(text, strnlen(text, size));
    snprintf(text, size, "%s", printable);
    free(printable);
}

static char *shake_hands(backend *target, const char *worker) {
    tensor_buffers memory;
    worker_link link = {0};
    worker_handshake *handshake = &target->handshake;
    char *why = buffers_open(&memory)
                    ? link_start(&link, target->command, &memory, target->load_timeout, handshake)
                    : text_format("no shared memory: %s", strerror(errno));
    if (!why && target->emulated) {
        target->emulated_cpu = emulated_cpu_of(handshake->process, worker);
    }
    link_close(&link);
    buffers_close(&memory);
    if (handshake->declaration_count < 0 || handshake->declaration_count > MAX_DECLARATIONS) {
        handshake->declaration_count = 0;
    }
    make_printable(handshake->name, sizeof handshake->name);
    make_printable(handshake->description, sizeof handshake->description);
    for (int i = 0; i < handshake->declaration_count; i++) {
        make_printable(handshake->declarations[i].name, sizeof handshake->declarations[i].name);
        make_printable(handshake->declarations[i].value, sizeof handshake->declarations[i].value);
    }
    return why;
}

static char *read_declarations(backend *target) {
    _Static_assert(MAX_DECLARATIONS <= MOST_RULES, "each declaration can be a rule");
    const worker_handshake *handshake = &target->handshake;
    char *why = NULL;
    for (int i = 0; !why && i < handshake->declaration_count; i++) {
        const char *name = handshake->declarations[i].name;
        for (int earlier = 0; earlier < i; earlier++) {
            if (strcmp(name, handshake->declarations[earlier].name) == 0) {
                return text_format("it declares '%s' twice", name);
            }
        }
        why = declared_add(&target->declared, name, handshake->declarations[i].value);
    }
    return why;
}

static void free_command(backend *target) {
    free_words(target->command);
    target->command = NULL;
}

static char *start_once(backend *target, const char *folder, worker_start start) {
    char *worker = text_format("%s/lib/worker-%s", folder, target->architecture);
    char *why = build_command(target, worker, start.launcher);
    why = why ? why : shake_hands(target, worker);
    why = why ? why : read_declarations(target);
    if (!why && start.debugger) {
        free_command(target);
        target->debugged = true;
        target->load_timeout = 0;
        why = build_command(target, worker, start.debugger);
        if (!why && target->emulated) {
            free(target->emulated_cpu);
            target->emulated_cpu = emulated_cpu_in(target->command, worker);
        }
    }
    free(worker);
    return why;
}

char *backend_open(backend *target, const char *name, worker_start start, int64_t timeout) {
    *target =
        (backend){.name = name,
                  .load_timeout = timeout ? ref_max(timeout, LEAST_LOAD_SECONDS) : LOAD_SECONDS};
    char *folder = program_folder();
    target->path = library_path(name, folder);
    char *why = find_architecture(target, folder);
    why = why ? why : start_once(target, folder, start);
    free(folder);
    return why;
}

void backend_close(backend *target) {
    free_command(target);
    free(target->path);
    free(target->emulated_cpu);
    target->path = target->emulated_cpu = NULL;
}

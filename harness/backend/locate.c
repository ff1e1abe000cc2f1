#include "harness/backend/locate.h"

#include <errno.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "harness/backend/python.h"
#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/base/words.h"
#include "harness/os/process.h"
#include "harness/os/shared_object.h"
#include "harness/transport/target.h"

#if defined(__aarch64__)
#define BUILDS_AVX2 false
#else
#define BUILDS_AVX2 true
#endif

#define MUTANT_PREFIX "mutant:"

static const char *const adapter_names[] = {"acl",     "xnnpack",     "xnnpack-aarch64",
                                            "onednn",  "onnxruntime", "ggml",
                                            "pytorch", "kleidiai",    NULL};

bool can_be_built_here(const char *name) {
    return BUILDS_AVX2 || strcmp(name, "avx2") != 0;
}

const char *tuned_backend(void) {
    return strcmp(target_architecture(), "aarch64") == 0 ? "neon" : "avx2";
}

static char *unknown_name(const char *name, const char *folder) {
    if (strcmp(name, "neon") == 0 || strcmp(name, "sve") == 0) {
        return text_format("it was not built, for want of aarch64-linux-gnu-gcc; `make deps all` "
                           "installs that and builds it");
    }
    if (find_word(adapter_names, name) >= 0) {
        return text_format("it was not built; `make deps adapters` builds it%s",
                           strcmp(name, "kleidiai") ? "" : ", given KLEIDIAI_SOURCE");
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
    return strchr(name, '/') || strstr(name, ".so") || is_python_file(name);
}

static char *library_path(const char *name, const char *folder) {
    if (is_file_name(name)) {
        /* Without a slash, dlopen would search the system's folders. */
        return text_format("%s%s", strchr(name, '/') ? "" : "./", name);
    }
    if (strncmp(name, MUTANT_PREFIX, strlen(MUTANT_PREFIX)) == 0) {
        return text_format("%s/lib/mutants/%s.so", folder, name + strlen(MUTANT_PREFIX));
    }
    char *in_python = text_format("%s/lib/backends/%s/backend.py", folder, name);
    if (access(in_python, F_OK) == 0) {
        return in_python;
    }
    free(in_python);
    return text_format("%s/lib/backends/%s.so", folder,
                       strcmp(name, "opt") ? name : tuned_backend());
}

char *locate_backend(const char *name, char **path, const char **architecture) {
    char *folder = program_folder();
    *path = library_path(name, folder);
    FILE *file = fopen(*path, "rbe");
    *architecture = target_architecture();
    char *why = file ? (is_python_file(*path) ? NULL : read_architecture(file, architecture))
                : is_file_name(name) ? text_format("%s", strerror(errno))
                                     : unknown_name(name, folder);
    if (file) {
        fclose(file);
    }
    free(folder);
    return !why && target_is_remote() && strcmp(*architecture, target_architecture()) != 0
               ? text_format("it is built for %s, and the remote machine is %s", *architecture,
                             target_architecture())
               : why;
}

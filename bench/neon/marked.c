/* The backend in the file MARKED_BACKEND, with marks around each run whose weights are packed
 * already. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/neon/mark.h"
#include "plumbline.h"

static const plumb_backend *inner;

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    if (!(arguments->flags & PLUMB_RUN_SAME_WEIGHTS)) {
        return inner->run(state, arguments, message);
    }
    syscall(MARK_START);
    const plumb_status status = inner->run(state, arguments, message);
    syscall(MARK_STOP);
    return status;
}

const plumb_backend *plumb_backend_entry(void) {
    static plumb_backend marked;
    const char *path = getenv("MARKED_BACKEND");
    void *library = path ? dlopen(path, RTLD_NOW) : NULL;
    void *entry = library ? dlsym(library, "plumb_backend_entry") : NULL;
    if (!entry) {
        fprintf(stderr, "MARKED_BACKEND: %s\n", path ? dlerror() : "not set");
        return NULL;
    }
    inner = ((const plumb_backend *(*)(void))entry)();
    marked = *inner;
    marked.run = run;
    return &marked;
}

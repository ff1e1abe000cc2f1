#include "harness/worker/load.h"

#include <dlfcn.h>
#include <fnmatch.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COPY_TEXT(field, text) snprintf(field, sizeof(field), "%s", (text) ? (text) : "")
#define REACHES(object, type, field) ((object)->size >= offsetof(type, field) + sizeof(void *))
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.+-"

__attribute__((format(printf, 3, 4))) static bool
refuse(worker_handshake *handshake, plumb_status status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(handshake->message.text, sizeof handshake->message.text, format, arguments);
    va_end(arguments);
    handshake->status = status;
    return false;
}

static bool open_library(const char *path, const plumb_backend **found,
                         worker_handshake *handshake) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        return refuse(handshake, PLUMB_FAILED, "%s", dlerror());
    }
    const plumb_backend *(*entry)(void) = NULL;
    const void *symbol = dlsym(library, "plumb_backend_entry");
    memcpy(&entry, &symbol, sizeof entry);
    if (!entry) {
        return refuse(handshake, PLUMB_FAILED, "it does not export plumb_backend_entry");
    }
    const plumb_backend *backend = entry();
    if (backend && backend->interface_version != PLUMB_INTERFACE_VERSION) {
        return refuse(handshake, PLUMB_FAILED,
                      "it has interface version %u, and this harness has version %d",
                      backend->interface_version, PLUMB_INTERFACE_VERSION);
    }
    /* Version 1 began with the fields up to `destroy`. */
    if (!backend || !REACHES(backend, plumb_backend, destroy) || !backend->create ||
        !backend->configure || !backend->run || !backend->destroy) {
        return refuse(handshake, PLUMB_FAILED,
                      "its plumb_backend lacks size, create, configure, run or destroy");
    }
    handshake->features = REACHES(backend, plumb_backend, features) ? backend->features : 0;
    COPY_TEXT(handshake->name, backend->name);
    COPY_TEXT(handshake->description, backend->description);
    *found = backend;
    return true;
}

static bool count_kernels(const plumb_backend *backend, worker_handshake *handshake) {
    static char names[PLUMB_MAX_KERNELS][KERNEL_NAME_SIZE];
    if (!REACHES(backend, plumb_backend, kernel_at) || !backend->kernel_at) {
        return true;
    }
    int32_t count = 0;
    for (const plumb_kernel *kernel; (kernel = backend->kernel_at(count)); count++) {
        if (count == PLUMB_MAX_KERNELS) {
            return refuse(handshake, PLUMB_FAILED, "it lists over %d kernels", PLUMB_MAX_KERNELS);
        }
        const char *name = REACHES(kernel, plumb_kernel, data) && kernel->name ? kernel->name : "";
        if (!*name || name[strspn(name, NAME_CHARACTERS)] || strlen(name) >= KERNEL_NAME_SIZE) {
            return refuse(handshake, PLUMB_FAILED,
                          "its kernel %d lacks a size, or a name of up to %d letters, digits and "
                          "any of _ . + -",
                          count, KERNEL_NAME_SIZE - 1);
        }
        for (int32_t earlier = 0; earlier < count; earlier++) {
            if (strcmp(name, names[earlier]) == 0) {
                return refuse(handshake, PLUMB_FAILED, "it lists the kernel %s twice", name);
            }
        }
        COPY_TEXT(names[count], name);
    }
    handshake->kernel_count = count;
    return count > 0 || refuse(handshake, PLUMB_FAILED, "its kernel_at lists no kernel");
}

static bool is_wanted(const plumb_kernel *kernel, char *const *flags) {
    bool any = false;
    for (; *flags; flags++) {
        const char *glob = flag_value(*flags, KERNEL_FLAG);
        if (glob && fnmatch(glob, kernel->name, 0) == 0) {
            return true;
        }
        any = any || glob;
    }
    return !any;
}

static bool choose_kernel(loaded_backend *loaded, char *const *flags, worker_handshake *handshake) {
    const char *first = find_flag(flags, FROM_FLAG);
    for (int32_t i = first ? (int32_t)strtol(first, NULL, 10) : 0; i < handshake->kernel_count;
         i++) {
        const plumb_kernel *kernel = loaded->backend->kernel_at(i);
        if (is_wanted(kernel, flags)) {
            loaded->kernel = kernel;
            handshake->kernel_index = i;
            COPY_TEXT(handshake->kernel, kernel->name);
            return true;
        }
    }
    return handshake->kernel_count == 0 ||
           refuse(handshake, PLUMB_UNSUPPORTED, "none of its %d kernels matches --kernel",
                  handshake->kernel_count);
}

/* A kernel's declaration replaces the backend's of the same name. */
static void withdraw_declaration(const char *name, int32_t *earlier, worker_handshake *handshake) {
    for (int32_t i = 0; i < *earlier; i++) {
        if (strcmp(name, handshake->declarations[i].name) == 0) {
            memmove(&handshake->declarations[i], &handshake->declarations[i + 1],
                    (--handshake->declaration_count - i) * sizeof *handshake->declarations);
            --*earlier;
            return;
        }
    }
}

static bool add_declarations(const plumb_declaration *fact, worker_handshake *handshake) {
    for (int32_t earlier = handshake->declaration_count; fact && fact->name; fact++) {
        withdraw_declaration(fact->name, &earlier, handshake);
        if (handshake->declaration_count == MAX_DECLARATIONS) {
            return refuse(handshake, PLUMB_FAILED, "it has over 32 declarations");
        }
        if (strlen(fact->name) >= sizeof handshake->declarations->name ||
            (fact->value && strlen(fact->value) >= sizeof handshake->declarations->value)) {
            return refuse(handshake, PLUMB_FAILED,
                          "the name or value of a declaration has over 255 bytes");
        }
        COPY_TEXT(handshake->declarations[handshake->declaration_count].name, fact->name);
        COPY_TEXT(handshake->declarations[handshake->declaration_count].value, fact->value);
        handshake->declaration_count++;
    }
    return true;
}

static bool check_needs(const loaded_backend *loaded, worker_handshake *handshake) {
    const char *own = REACHES(loaded->backend, plumb_backend, needs) ? loaded->backend->needs : "";
    const char *more = loaded->kernel ? loaded->kernel->needs : "";
    snprintf(handshake->needs, sizeof handshake->needs, "%s %s", own ? own : "", more ? more : "");
    const char *word = handshake->needs;
    for (size_t length; (length = next_feature(&word)); word += length) {
        if (!is_feature(word, length)) {
            return refuse(handshake, PLUMB_FAILED,
                          "it needs '%.*s', which is not a feature that `plumbline cpus` names",
                          (int)length, word);
        }
    }
    word = first_lacking_feature(handshake->cpu_features, handshake->needs);
    return !word || refuse(handshake, PLUMB_UNSUPPORTED, "it needs %.*s, which the processor lacks",
                           (int)strcspn(word, " ,"), word);
}

loaded_backend load_backend(const char *path, char *const *flags, worker_handshake *handshake) {
    loaded_backend loaded = {0};
    if (open_library(path, &loaded.backend, handshake) && loaded.backend &&
        count_kernels(loaded.backend, handshake) && choose_kernel(&loaded, flags, handshake) &&
        add_declarations(loaded.backend->declarations, handshake) &&
        add_declarations(loaded.kernel ? loaded.kernel->declarations : NULL, handshake) &&
        check_needs(&loaded, handshake) && loaded.backend->probe) {
        handshake->status = loaded.backend->probe(&handshake->message);
    }
    return handshake->status == PLUMB_OK ? loaded : (loaded_backend){0};
}

#include "harness/worker/load.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#define COPY_TEXT(field, text) snprintf(field, sizeof(field), "%s", (text) ? (text) : "")

static const plumb_backend *refuse(worker_handshake *handshake, const char *why) {
    handshake->status = PLUMB_FAILED;
    COPY_TEXT(handshake->message.text, why);
    return NULL;
}

const plumb_backend *load_backend(const char *path, worker_handshake *handshake) {
    void *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        return refuse(handshake, dlerror());
    }
    const plumb_backend *(*entry)(void) = NULL;
    const void *symbol = dlsym(library, "plumb_backend_entry");
    memcpy(&entry, &symbol, sizeof entry);
    if (!entry) {
        return refuse(handshake, "it does not export plumb_backend_entry");
    }
    const plumb_backend *backend = entry();
    if (backend && backend->interface_version != PLUMB_INTERFACE_VERSION) {
        char why[96];
        snprintf(why, sizeof why, "it has interface version %u, and this harness has version %d",
                 backend->interface_version, PLUMB_INTERFACE_VERSION);
        return refuse(handshake, why);
    }
    /* Version 1 began with the fields up to `destroy`. */
    if (!backend || backend->size < offsetof(plumb_backend, destroy) + sizeof backend->destroy ||
        !backend->create || !backend->configure || !backend->run || !backend->destroy) {
        return refuse(handshake, "its plumb_backend lacks size, create, configure, run or destroy");
    }
    if (backend->size >= offsetof(plumb_backend, features) + sizeof backend->features) {
        handshake->features = backend->features;
    }
    COPY_TEXT(handshake->name, backend->name);
    COPY_TEXT(handshake->description, backend->description);
    for (const plumb_declaration *fact = backend->declarations; fact && fact->name; fact++) {
        if (handshake->declaration_count == MAX_DECLARATIONS) {
            return refuse(handshake, "it has over 32 declarations");
        }
        if (strlen(fact->name) >= sizeof handshake->declarations->name ||
            (fact->value && strlen(fact->value) >= sizeof handshake->declarations->value)) {
            return refuse(handshake, "the name or value of a declaration has over 255 bytes");
        }
        COPY_TEXT(handshake->declarations[handshake->declaration_count].name, fact->name);
        COPY_TEXT(handshake->declarations[handshake->declaration_count].value, fact->value);
        handshake->declaration_count++;
    }
    handshake->status = backend->probe ? backend->probe(&handshake->message) : PLUMB_OK;
    return handshake->status == PLUMB_OK ? backend : NULL;
}

/* A backend's life cycle around three functions, for a library that decides for itself what it
 * takes. */
#ifndef PLUMBLINE_LIBRARY_H
#define PLUMBLINE_LIBRARY_H

#include "copy.h"

typedef struct {
    /* `prepared` arrives NULL, and is released whatever the answer. The request lives as long as
     * it does. It may have steps, which must be applied or refused. */
    plumb_status (*prepare)(const plumb_request *job, plumb_plan *plan, void **prepared,
                            plumb_message *message);
    plumb_status (*run)(void *prepared, const plumb_arguments *arguments, plumb_message *message);
    void (*release)(void *prepared);
} plumb_library;

typedef struct {
    plumb_request job;
    void *prepared;
} plumb_configuration;

/* create() takes no argument by which to find it. */
static inline plumb_library *plumb_the_library(void) {
    static plumb_library library;
    return &library;
}

static inline void plumb_discard(plumb_configuration *configuration) {
    if (!configuration) {
        return;
    }
    if (configuration->prepared) {
        plumb_the_library()->release(configuration->prepared);
    }
    plumb_free_request(&configuration->job);
    free(configuration);
}

static inline void *plumb_library_create(void) {
    return calloc(1, sizeof(plumb_configuration *));
}

static inline plumb_status plumb_library_configure(void *state, const plumb_problem *problem,
                                                   plumb_plan *plan, plumb_message *message) {
    plumb_configuration **current = (plumb_configuration **)state;
    plumb_configuration *next = (plumb_configuration *)calloc(1, sizeof *next);
    if (!next) {
        return plumb_answer(message, PLUMB_FAILED, "out of memory");
    }
    plumb_status status = plumb_copy_problem(&next->job, problem, message);
    if (status == PLUMB_OK) {
        status = plumb_the_library()->prepare(&next->job, plan, &next->prepared, message);
    }
    plumb_discard(status == PLUMB_OK ? *current : next);
    *current = status == PLUMB_OK ? next : *current;
    return status;
}

static inline plumb_status plumb_library_run(void *state, const plumb_arguments *arguments,
                                             plumb_message *message) {
    return plumb_the_library()->run((*(plumb_configuration **)state)->prepared, arguments, message);
}

static inline void plumb_library_destroy(void *state) {
    plumb_discard(*(plumb_configuration **)state);
    free(state);
}

/* For plumb_backend_entry to return, once it has set any other field that it needs: probe,
 * features, needs or kernel_at. The texts and the declarations are not copied. */
static inline plumb_backend *plumb_library_backend(const char *name, const char *description,
                                                   const plumb_declaration *declarations,
                                                   const plumb_library *library) {
    static plumb_backend backend;
    *plumb_the_library() = *library;
    backend.size = sizeof backend;
    backend.interface_version = PLUMB_INTERFACE_VERSION;
    backend.name = name;
    backend.description = description;
    backend.declarations = declarations;
    backend.create = plumb_library_create;
    backend.configure = plumb_library_configure;
    backend.run = plumb_library_run;
    backend.destroy = plumb_library_destroy;
    return &backend;
}

#endif

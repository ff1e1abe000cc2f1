#include "adapters/common/adapter.h"

#include <stdlib.h>

typedef struct {
    request job;
    void *prepared;
} configuration;

static void discard(configuration *config) {
    if (!config) {
        return;
    }
    if (config->prepared) {
        library_release(config->prepared);
    }
    free_request(&config->job);
    free(config);
}

static void *create(void) {
    return calloc(1, sizeof(configuration *));
}

static plumb_status configure(void *state, const plumb_problem *problem, plumb_plan *plan,
                              plumb_message *message) {
    configuration **current = state;
    configuration *next = calloc(1, sizeof *next);
    if (!next) {
        return answer(message, PLUMB_FAILED, "out of memory");
    }
    plumb_status status = copy_problem(&next->job, problem, message);
    if (status == PLUMB_OK) {
        status = library_prepare(&next->job, plan, &next->prepared, message);
    }
    discard(status == PLUMB_OK ? *current : next);
    *current = status == PLUMB_OK ? next : *current;
    return status;
}

static plumb_status run(void *state, const plumb_arguments *arguments, plumb_message *message) {
    return library_run((*(configuration **)state)->prepared, arguments, message);
}

static void destroy(void *state) {
    discard(*(configuration **)state);
    free(state);
}

const plumb_backend *adapter_backend(const char *name, const char *description,
                                     const plumb_declaration *declarations,
                                     plumb_status (*probe)(plumb_message *message),
                                     uint64_t features) {
    static plumb_backend backend;
    backend = (plumb_backend){sizeof backend,
                              PLUMB_INTERFACE_VERSION,
                              .name = name,
                              .description = description,
                              .declarations = declarations,
                              .probe = probe,
                              .create = create,
                              .configure = configure,
                              .run = run,
                              .destroy = destroy,
                              .features = features};
    return &backend;
}

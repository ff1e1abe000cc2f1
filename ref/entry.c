#include "ref/backend.h"

const plumb_backend *plumb_backend_entry(void) {
    static const plumb_declaration declarations[] = {{"accumulator", "f64"}, {0}};
    static const plumb_backend backend = {
        .size = sizeof backend,
        .interface_version = PLUMB_INTERFACE_VERSION,
        .name = "ref",
        .description = "Plumbline's oracle, in plain C",
        .declarations = declarations,
        .create = ref_backend_create,
        .configure = ref_backend_configure,
        .run = ref_backend_run,
        .destroy = ref_backend_destroy,
        .features = REF_BACKEND_FEATURES,
    };
    return &backend;
}

/* For test backends whose declarations come from DECLARE, as NAME=VALUE;NAME=VALUE. */
#ifndef HARNESS_TEST_BACKENDS_DECLARE_H
#define HARNESS_TEST_BACKENDS_DECLARE_H

#include <stdlib.h>
#include <string.h>

#include "plumbline.h"

#ifndef BACKEND_FEATURES
#define BACKEND_FEATURES 0
#endif

/* Takes the description, then create, configure, run and destroy. */
#define DECLARING_BACKEND(about, ...)                                                              \
    const plumb_backend *plumb_backend_entry(void) {                                               \
        static plumb_declaration declarations[64];                                                 \
        static const plumb_backend backend = {                                                     \
            sizeof backend,        PLUMB_INTERFACE_VERSION,     "test", about, declarations,       \
            .create = __VA_ARGS__, .features = BACKEND_FEATURES};                                  \
        char *rest = getenv("DECLARE");                                                            \
        for (int i = 0; rest && *rest && i < 63; i++) {                                            \
            declarations[i].name = strsep(&rest, "=");                                             \
            declarations[i].value = strsep(&rest, ";");                                            \
        }                                                                                          \
        return &backend;                                                                           \
    }

#endif

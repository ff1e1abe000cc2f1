/* Errors travel as a status and a message. */
#ifndef OPT_CORE_STATUS_H
#define OPT_CORE_STATUS_H

#include "plumbline.h"

/* Returns from the calling function unless `call` answers PLUMB_OK. */
#define OPT_TRY(call)                                                                              \
    do {                                                                                           \
        const plumb_status tried = (call);                                                         \
        if (tried != PLUMB_OK) {                                                                   \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

__attribute__((format(printf, 2, 3))) void opt_explain(plumb_message *message, const char *format,
                                                       ...);

/* Each takes (message, format, ...). They are macros so that static analysis sees the status. */
#define opt_invalid(...) (opt_explain(__VA_ARGS__), PLUMB_INVALID)
#define opt_unsupported(...) (opt_explain(__VA_ARGS__), PLUMB_UNSUPPORTED)
#define opt_failed(...) (opt_explain(__VA_ARGS__), PLUMB_FAILED)
#define opt_out_of_memory(message) opt_failed(message, "out of memory")

#endif

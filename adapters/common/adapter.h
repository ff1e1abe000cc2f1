/* The backend's life cycle around a library. Nothing under adapters/ uses more than the
 * public header. */
#ifndef ADAPTERS_COMMON_ADAPTER_H
#define ADAPTERS_COMMON_ADAPTER_H

#include "adapters/common/request.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each adapter defines these three. `prepared` arrives NULL, and is released whatever the answer.
 * The request lives as long as it does. It may have steps, which must be applied or refused. */
plumb_status library_prepare(const request *job, plumb_plan *plan, void **prepared,
                             plumb_message *message);
plumb_status library_run(void *prepared, const plumb_arguments *arguments, plumb_message *message);
void library_release(void *prepared);

/* For plumb_backend_entry to return. */
const plumb_backend *adapter_backend(const char *name, const char *description,
                                     const plumb_declaration *declarations,
                                     plumb_status (*probe)(plumb_message *message),
                                     uint64_t features);

#ifdef __cplusplus
}
#endif

#endif

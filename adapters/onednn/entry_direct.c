/* `onednn`: each operator's own primitive, on the tensors' own strides. */
#include "adapters/onednn/program.h"

const plumb_backend *plumb_backend_entry(void) {
    return onednn_backend(false);
}

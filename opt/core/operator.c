#include "opt/core/operator.h"

#include <inttypes.h>

plumb_status opt_expect_output_shape(const opt_setup *setup, int rank, const int64_t *shape) {
    const opt_tensor *output = &setup->node->output;
    if (output->rank != rank) {
        return opt_invalid(setup->message, "the output has rank %d, not %d", output->rank, rank);
    }
    for (int axis = 0; axis < rank; axis++) {
        if (output->shape[axis] != shape[axis]) {
            return opt_invalid(setup->message,
                               "output axis %d has extent %" PRId64 ", not %" PRId64, axis,
                               output->shape[axis], shape[axis]);
        }
    }
    return PLUMB_OK;
}

plumb_status opt_request_workspace(const opt_setup *setup, int64_t bytes) {
    if (bytes == OPT_OVERFLOW) {
        return opt_unsupported(setup->message, "the workspace's size does not fit in 63 bits");
    }
    setup->plan->workspace_bytes = (uint64_t)bytes;
    return PLUMB_OK;
}

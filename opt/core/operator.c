#include "opt/core/operator.h"

#include <inttypes.h>

static plumb_status expect_shape(const opt_setup *setup, const opt_tensor *output, int rank,
                                 const int64_t *shape) {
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

plumb_status opt_expect_output_shape(const opt_setup *setup, int rank, const int64_t *shape) {
    return expect_shape(setup, &setup->node->output, rank, shape);
}

plumb_status opt_expect_later_output(const opt_setup *setup, int position, plumb_dtype dtype,
                                     const int64_t *shape) {
    const opt_tensor *output = opt_output(setup->node, position);
    if (output && output->dtype != dtype) {
        return opt_invalid(setup->message, "output %d must be %s", position, opt_dtype_name(dtype));
    }
    return output ? expect_shape(setup, output, setup->node->output.rank, shape) : PLUMB_OK;
}

plumb_status opt_request_workspace(const opt_setup *setup, int64_t bytes) {
    if (bytes == OPT_OVERFLOW) {
        return opt_unsupported(setup->message, "the workspace's size does not fit in 63 bits");
    }
    setup->plan->workspace_bytes = (uint64_t)bytes;
    return PLUMB_OK;
}

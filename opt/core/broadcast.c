#include "opt/core/broadcast.h"

plumb_status opt_broadcast(const opt_setup *setup, const opt_tensor *operand,
                           const opt_tensor *target, opt_tensor *view) {
    if (operand->rank > target->rank) {
        return opt_invalid(setup->message, "rank %d does not broadcast to rank %d", operand->rank,
                           target->rank);
    }
    *view = opt_tensor_unsqueeze(operand, 0, target->rank - operand->rank);
    for (int axis = 0; axis < view->rank; axis++) {
        if (view->shape[axis] == 1) {
            view->shape[axis] = target->shape[axis];
            view->strides[axis] = 0;
        } else if (view->shape[axis] != target->shape[axis]) {
            return opt_invalid(setup->message, "the extents on axis %d do not broadcast", axis);
        }
    }
    return PLUMB_OK;
}

plumb_status opt_broadcast_channels(const opt_setup *setup, const opt_tensor *operand,
                                    const opt_tensor *target, opt_tensor *view) {
    if (operand->rank != 1 || operand->shape[0] != (target->rank > 1 ? target->shape[1] : 1)) {
        return opt_invalid(setup->message, "a parameter needs one element for each channel");
    }
    const opt_tensor column = opt_tensor_unsqueeze(operand, 1, (int)opt_max(target->rank - 2, 0));
    return opt_broadcast(setup, &column, target, view);
}

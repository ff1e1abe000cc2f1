/* Views that repeat a tensor's elements through strides of 0. */
#ifndef OPT_CORE_BROADCAST_H
#define OPT_CORE_BROADCAST_H

#include "opt/core/operator.h"

/* `operand` with the shape of `target`, their last axes aligned. PLUMB_INVALID if they clash. */
plumb_status opt_broadcast(const opt_setup *setup, const opt_tensor *operand,
                           const opt_tensor *target, opt_tensor *view);

/* The same for a vector with an element for each channel. A target of rank 1 has one channel. */
plumb_status opt_broadcast_channels(const opt_setup *setup, const opt_tensor *operand,
                                    const opt_tensor *target, opt_tensor *view);

#endif

/* Element-wise kernels that go from codes to codes with no line of reals in between. */
#ifndef OPT_OPS_ELEMENTWISE_CODES_H
#define OPT_OPS_ELEMENTWISE_CODES_H

#include "opt/ops/elementwise/map.h"

/* For tensors that all hold codes side by side. Prepares `self` for the kernel that it answers,
 * or answers NULL. */
opt_map_kernel *opt_code_kernel(opt_map *self, int input_count);

#endif

/* A copy between tensors that are contiguous along different axes. It goes by tiles that are
 * turned in registers, so that both sides move whole vectors. */
#ifndef OPT_OPS_MOVE_TRANSPOSITION_H
#define OPT_OPS_MOVE_TRANSPOSITION_H

#include "opt/core/line.h"
#include "opt/core/operator.h"

typedef struct {
    const opt_tensor *from, *to; /* Of one shape. */
    opt_domain domain;
    bool converts; /* The elements then pass through 32-bit lanes of that domain. */
    int read_axis;
    opt_range read_range;
    opt_walk walk; /* On the read axis it counts tiles. */
} opt_transposition;

/* Plans the copy of the node's region. False if tiles would not help, or stay mostly empty. */
bool opt_transposition_plan(opt_transposition *self, const opt_tensor *from, const opt_node *node);

void opt_transposition_run(const opt_transposition *self, const void *from, void *to,
                           opt_range steps);

#endif

/* Copies between views of one shape, for the operators that have several to make. */
#ifndef OPT_OPS_MOVE_COPY_H
#define OPT_OPS_MOVE_COPY_H

#include "opt/core/operator.h"
#include "opt/core/walk.h"

enum { OPT_COPY_TO, OPT_COPY_FROM };

typedef struct {
    opt_tensor views[2];
    int64_t origins[2]; /* The offset of each view's first element. */
    int output, input;  /* The positions of their tensors in the call. */
    opt_walk walk;
} opt_copy;

/* Cuts one side down to a range of an axis that has no scales. */
void opt_copy_narrow(opt_copy *self, int side, int axis, opt_range kept);

/* Plans the copy of a box, or of everything if that is NULL. */
void opt_copy_plan(opt_copy *self, const opt_box *box);

/* Shares out the steps of all the copies together. One that is zeroed has none. */
plumb_status opt_copies_run(const opt_call *call, const opt_copy *copies, int count);

#endif

#include "opt/ops/move/copy.h"

#include "opt/core/schedule.h"
#include "opt/ops/move/mover.h"

void opt_copy_narrow(opt_copy *self, int side, int axis, opt_range kept) {
    self->views[side].shape[axis] = opt_range_length(kept);
    self->origins[side] += kept.end > kept.begin ? kept.begin * self->views[side].strides[axis] : 0;
}

void opt_copy_plan(opt_copy *self, const opt_box *box) {
    const opt_tensor *to = &self->views[OPT_COPY_TO];
    const opt_tensor *from = &self->views[OPT_COPY_FROM];
    const opt_box all = opt_box_clamp(NULL, to);
    self->walk =
        opt_walk_plan(box ? box : &all, (opt_walk_rules){self->views, 2, .step = OPT_STEP});
    if (to->dtype == from->dtype && !opt_dtype_is_in(to->dtype, OPT_SCALED_TYPES) &&
        !to->has_scales && !from->has_scales) {
        self->walk.longest_line = INT64_MAX;
    }
}

static void copy_steps(const opt_call *call, const opt_copy *copy, opt_range steps) {
    const opt_walk *walk = &copy->walk;
    char *to = (char *)call->outputs[copy->output] + copy->origins[OPT_COPY_TO];
    const char *from = (const char *)call->inputs[copy->input] + copy->origins[OPT_COPY_FROM];
    for (opt_line line = opt_walk_first(walk, steps); line.count > 0; opt_walk_next(walk, &line)) {
        opt_move(opt_row_at(&copy->views[OPT_COPY_TO], to, line.index, walk->axis),
                 opt_row_at(&copy->views[OPT_COPY_FROM], from, line.index, walk->axis), line.count);
    }
}

static void copy_share(const opt_call *call, opt_share share) {
    int64_t before = 0;
    for (const opt_copy *copy = call->state; before < share.steps.end; copy++) {
        const opt_range own = opt_range_within(share.steps.begin - before, share.steps.end - before,
                                               opt_walk_all(&copy->walk));
        if (own.end > own.begin) {
            copy_steps(call, copy, own);
        }
        before += copy->walk.steps;
    }
}

plumb_status opt_copies_run(const opt_call *call, const opt_copy *copies, int count) {
    opt_work work = {0};
    opt_call own = *call;
    own.state = copies;
    for (int i = 0; i < count; i++) {
        work.steps += copies[i].walk.steps;
    }
    return opt_parallel(&own, work, copy_share);
}

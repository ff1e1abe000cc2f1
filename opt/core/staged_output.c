#include "opt/core/staged_output.h"

#include "opt/core/row.h"
#include "opt/core/run.h"
#include "opt/core/schedule.h"

void opt_stage_output(opt_staged_output *self, opt_node *node) {
    self->packed = node->output;
    self->bytes = 1;
    for (int position = node->output.rank - 1; position >= 0; position--) {
        const int axis = opt_stored_axis(&node->output, position);
        node->output.strides[axis] = self->bytes;
        self->origin -= node->region.axes[axis].begin * self->bytes;
        self->bytes *= opt_max(opt_range_length(node->region.axes[axis]), 1);
    }
    node->output.padding = (plumb_padding){0};
    node->output.resizable = false;
    self->stage = node->output;
    self->walk = opt_walk_plan_bytes(&node->region, &self->packed);
}

plumb_status opt_staged_output_reserve(opt_staged_output *self, const opt_setup *setup) {
    const int64_t own = (int64_t)setup->plan->workspace_bytes;
    OPT_TRY(opt_request_workspace(setup, opt_size_add(own, self->bytes)));
    self->origin += own;
    return PLUMB_OK;
}

static void pack_share(const opt_call *call, opt_share share) {
    const opt_staged_output *self = call->state;
    const char *stage = (const char *)call->workspace + self->origin;
    uint8_t elements[OPT_LINE] = {0};
    const opt_row together = opt_row_plain(self->stage.dtype, elements);
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const opt_line inside = opt_line_inside(&self->walk, line, &call->node->region);
        const opt_run to = opt_run_at(&self->packed, call->output, inside.index, self->walk.axis);
        const opt_row from = opt_row_at(&self->stage, stage, inside.index, self->walk.axis);
        opt_row_copy(&together, &from, inside.count);
        opt_run_write(&to, inside.count, elements);
    }
}

plumb_status opt_staged_output_run(const opt_staged_output *self, const opt_call *call) {
    opt_call own = *call;
    own.output = (char *)call->workspace + self->origin;
    OPT_TRY(call->node->op->run(&own));
    own.output = call->output;
    own.state = self;
    return opt_parallel(&own, (opt_work){.steps = self->walk.steps}, pack_share);
}

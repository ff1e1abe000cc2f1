#include "opt/ops/elementwise/map.h"

#include "opt/core/broadcast.h"
#include "opt/core/schedule.h"

/* An input that does not fit this shape is refused when it is broadcast. */
static plumb_status check_output(const opt_setup *setup) {
    const opt_node *node = setup->node;
    int rank = 0;
    for (int i = 0; i < node->input_count; i++) {
        rank = (int)opt_max(rank, node->inputs[i]->rank);
    }
    int64_t shape[PLUMB_MAX_RANK] = {0};
    for (int axis = 0; axis < rank; axis++) {
        shape[axis] = 1;
        for (int i = 0; i < node->input_count && shape[axis] == 1; i++) {
            const int own_axis = axis - (rank - node->inputs[i]->rank);
            shape[axis] = own_axis < 0 ? 1 : node->inputs[i]->shape[own_axis];
        }
    }
    return opt_expect_output_shape(setup, rank, shape);
}

plumb_status opt_map_configure(opt_map *self, const opt_setup *setup) {
    const opt_node *node = setup->node;
    const int count = 1 + node->input_count;
    OPT_TRY(check_output(setup));
    self->tensors = opt_arena_allocate(setup->arena, count, sizeof *self->tensors);
    if (!self->tensors) {
        return opt_out_of_memory(setup->message);
    }
    setup->plan->allows_in_place = 1;
    self->tensors[0] = node->output;
    for (int i = 0; i < node->input_count; i++) {
        OPT_TRY(opt_broadcast(setup, node->inputs[i], &node->output, &self->tensors[1 + i]));
    }
    self->walk =
        opt_walk_plan(&node->region, (opt_walk_rules){self->tensors, count, .step = OPT_STEP});
    return PLUMB_OK;
}

static const void *load_input(const opt_call *call, int input, const opt_line *line,
                              opt_buffer *buffer) {
    const opt_map *self = call->state;
    const opt_row row =
        opt_row_at(&self->tensors[1 + input], call->inputs[input], line->index, self->walk.axis);
    return opt_line_load(self->domain, &row, line->count, buffer);
}

static void map_share(const opt_call *call, opt_share share) {
    const opt_map *self = call->state;
    const int last = call->node->input_count - 1;
    opt_buffer running;
    opt_buffer operand;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const opt_row row = opt_row_at(self->tensors, call->output, line.index, self->walk.axis);
        void *target = opt_line_target(self->domain, &row, &running);
        const void *values = load_input(call, 0, &line, &running);
        if (self->unary) {
            self->unary(self, (opt_map_lines){target, values, values, line.count});
            values = target;
        }
        for (int input = 1; input <= last; input++) {
            /* The output may lie over an input, so only the last step writes there. */
            void *results = input == last ? target : &running;
            const void *next = load_input(call, input, &line, &operand);
            self->binary(self, (opt_map_lines){results, values, next, line.count});
            values = results;
        }
        opt_line_store(self->domain, &row, line.count, values);
    }
}

plumb_status opt_map_run(const opt_call *call) {
    const opt_map *self = call->state;
    return opt_parallel(call, (opt_work){.steps = self->walk.steps}, map_share);
}

#include "opt/ops/elementwise/map.h"

#include "opt/core/broadcast.h"
#include "opt/core/schedule.h"
#include "opt/ops/elementwise/codes.h"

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

/* Where one side of a conversion is f32, it serves as the line. */
static void convert(const opt_map *map, const opt_map_sheets *sheets) {
    for (int64_t row = 0; row < sheets->rows; row++) {
        const opt_row to = opt_row_like(&map->tensors[0], opt_sheet_line(sheets->results, row));
        const opt_row from = opt_row_like(&map->tensors[1], opt_sheet_line(sheets->a, row));
        if (from.dtype == PLUMB_F32) {
            opt_row_store(&to, sheets->count, (const float *)from.address);
        } else {
            opt_row_load(&from, sheets->count, (float *)to.address);
        }
    }
}

static opt_map_kernel *direct_kernel(opt_map *self, int input_count) {
    const int axis = self->walk.axis;
    int lanes = 0;
    bool adjacent = true;
    for (int i = 0; i <= input_count; i++) {
        adjacent &= opt_runs_along(&self->tensors[i], axis);
    }
    if (self->gives_truths) {
        return adjacent ? self->of_bools : NULL;
    }
    int codes = 0;
    for (int i = 0; i <= input_count; i++) {
        const opt_tensor *tensor = &self->tensors[i];
        const opt_row row = opt_row_like(tensor, NULL);
        const bool holds_lanes = opt_row_holds_lanes(self->domain, &row);
        const bool repeats = i == 2 && holds_lanes && tensor->strides[axis] == 0;
        if (i > 2 || !(repeats || opt_runs_along(tensor, axis))) {
            return NULL;
        }
        lanes += holds_lanes;
        codes += opt_dtype_is_byte_code(tensor->dtype);
    }
    opt_map_kernel *kernel = input_count == 1 ? self->unary : self->binary;
    if (codes > input_count) {
        return opt_code_kernel(self, input_count);
    }
    if (!kernel) {
        return lanes > 0 && self->domain == OPT_REALS ? convert : NULL;
    }
    return lanes > input_count ? kernel : NULL;
}

plumb_status opt_map_broadcast(const opt_setup *setup, opt_tensor **tensors) {
    const opt_node *node = setup->node;
    OPT_TRY(check_output(setup));
    opt_tensor *views = opt_arena_allocate(setup->arena, 1 + node->input_count, sizeof *views);
    if (!views) {
        return opt_out_of_memory(setup->message);
    }
    views[0] = node->output;
    for (int i = 0; i < node->input_count; i++) {
        OPT_TRY(opt_broadcast(setup, node->inputs[i], &node->output, &views[1 + i]));
    }
    *tensors = views;
    return PLUMB_OK;
}

plumb_status opt_map_configure(opt_map *self, const opt_setup *setup) {
    const opt_node *node = setup->node;
    const int count = 1 + node->input_count;
    OPT_TRY(opt_map_broadcast(setup, &self->tensors));
    setup->plan->allows_in_place = 1;
    self->walk =
        opt_walk_plan(&node->region, (opt_walk_rules){self->tensors, count, .step = OPT_STEP});
    if (self->domain == OPT_LONGS) {
        self->walk.longest_line = OPT_LONG_LINE;
        return PLUMB_OK;
    }
    self->direct = direct_kernel(self, node->input_count);
    if (self->direct) {
        opt_walk_lift_limits(&self->walk);
    }
    return PLUMB_OK;
}

static const void *load_input(const opt_call *call, int input, const opt_line *line,
                              opt_buffer *buffer) {
    const opt_map *self = call->state;
    const opt_row row =
        opt_row_at(&self->tensors[1 + input], call->inputs[input], line->index, self->walk.axis);
    return opt_line_load(self->domain, &row, line->count, buffer);
}

static void map_sheets(const opt_call *call, opt_share share) {
    const opt_map *self = call->state;
    const opt_walk *walk = &self->walk;
    const int last = call->node->input_count - 1;
    for (opt_line line = opt_walk_first(walk, share.steps); line.count > 0;
         opt_walk_next(walk, &line)) {
        const opt_map_sheets sheets = {
            opt_sheet_at(&self->tensors[0], call->output, walk, &line),
            opt_sheet_at(&self->tensors[1], call->inputs[0], walk, &line),
            opt_sheet_at(&self->tensors[1 + last], call->inputs[last], walk, &line), line.rows,
            line.count};
        self->direct(self, &sheets);
    }
}

static void map_lines(const opt_call *call, opt_share share) {
    const opt_map *self = call->state;
    const int last = call->node->input_count - 1;
    const opt_domain of_results = self->gives_truths ? OPT_INTEGERS : self->domain;
    opt_buffer running;
    opt_buffer operand;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const opt_row row = opt_row_at(self->tensors, call->output, line.index, self->walk.axis);
        void *target = opt_line_target(of_results, &row, &running);
        const void *values = load_input(call, 0, &line, &running);
        if (self->unary) {
            opt_map_line(self, self->unary, target, values, values, line.count);
            values = target;
        }
        for (int input = 1; input <= last; input++) {
            /* The output may lie over an input, so only the last step writes there. */
            void *results = input == last ? target : &running;
            const void *next = load_input(call, input, &line, &operand);
            opt_map_line(self, self->binary, results, values, next, line.count);
            values = results;
        }
        opt_line_store(of_results, &row, line.count, values);
    }
}

static void map_rows(const opt_call *call, opt_share share) {
    const opt_map *self = call->state;
    const int axis = self->walk.axis;
    for (opt_line line = opt_walk_first(&self->walk, share.steps); line.count > 0;
         opt_walk_next(&self->walk, &line)) {
        const opt_row results = opt_row_at(&self->tensors[0], call->output, line.index, axis);
        const opt_row a = opt_row_at(&self->tensors[1], call->inputs[0], line.index, axis);
        const opt_row b = opt_row_at(&self->tensors[2], call->inputs[1], line.index, axis);
        self->of_rows(&results, &a, &b, line.count);
    }
}

plumb_status opt_map_run(const opt_call *call) {
    const opt_map *self = call->state;
    return opt_parallel(call, (opt_work){.steps = self->walk.steps},
                        self->direct    ? map_sheets
                        : self->of_rows ? map_rows
                                        : map_lines);
}

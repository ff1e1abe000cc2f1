/* Transpose, Slice and Expand: the output is the input seen through other strides. */
#include "opt/core/attributes.h"
#include "opt/core/broadcast.h"
#include "opt/core/checks.h"
#include "opt/core/schedule.h"
#include "opt/ops/move/mover.h"
#include "opt/ops/move/transposition.h"

typedef struct {
    opt_mover mover;
    opt_tensor view;
    int64_t origin; /* The offset of the view's first element. */
    opt_transposition tiles;
    bool tiled;
} strided_state;

static void fill(const opt_call *call, const opt_destination *to) {
    const strided_state *self = call->state;
    const char *first = (const char *)call->inputs[0] + self->origin;
    opt_move(to->row, opt_row_at(&self->view, first, to->index, to->axis), to->count);
}

static void transpose_share(const opt_call *call, opt_share share) {
    const strided_state *self = call->state;
    const char *first = (const char *)call->inputs[0] + self->origin;
    opt_transposition_run(&self->tiles, first, call->output, share.steps);
}

static plumb_status run(const opt_call *call) {
    const strided_state *self = call->state;
    return self->tiled
               ? opt_parallel(call, (opt_work){.steps = self->tiles.walk.steps}, transpose_share)
               : opt_mover_run(call);
}

static plumb_status plan(strided_state *self, const opt_setup *setup) {
    const opt_tensor *view = &self->view;
    OPT_TRY(opt_expect_like_types(setup, OPT_MOVABLE_TYPES));
    OPT_TRY(opt_expect_output_shape(setup, view->rank, view->shape));
    self->tiled = opt_transposition_plan(&self->tiles, view, setup->node);
    return opt_mover_configure(&self->mover, setup, (opt_mover_rules){fill, &view, 1, 0});
}

static plumb_status configure_transpose(void *state, const opt_setup *setup) {
    strided_state *self = state;
    const opt_tensor *input = setup->node->inputs[0];
    int64_t order[PLUMB_MAX_RANK] = {0};
    opt_axis_list distinct;
    for (int axis = 0; axis < input->rank; axis++) {
        order[axis] = input->rank - 1 - axis;
    }
    OPT_TRY(opt_attribute_ints(setup, "perm", input->rank, 0, order));
    OPT_TRY(opt_attribute_axes(setup, "perm", 0, &distinct));
    self->view = *input;
    for (int axis = 0; axis < input->rank; axis++) {
        self->view.shape[axis] = input->shape[order[axis]];
        self->view.strides[axis] = input->strides[order[axis]];
    }
    return plan(self, setup);
}

static void slice_axis(strided_state *self, int axis, int64_t start, int64_t end, int64_t step) {
    const int64_t extent = self->view.shape[axis];
    start += start < 0 ? extent : 0;
    end += end < 0 ? extent : 0;
    int64_t count = 0;
    if (step > 0) {
        start = opt_clamp(start, 0, extent);
        count = opt_ceil_div(opt_clamp(end, start, extent) - start, step);
    } else if (extent > 0) {
        start = opt_clamp(start, 0, extent - 1);
        count = opt_ceil_div(start - opt_clamp(end, -1, start), -opt_max(step, -extent));
    }
    self->view.shape[axis] = count;
    self->origin += count > 0 ? start * self->view.strides[axis] : 0;
    self->view.strides[axis] *= count > 1 ? step : 1;
}

static plumb_status configure_slice(void *state, const opt_setup *setup) {
    strided_state *self = state;
    const plumb_attribute *stated_starts = opt_attribute(setup, "starts");
    if (!stated_starts || !opt_attribute(setup, "ends")) {
        return opt_invalid(setup->message, "starts and ends are required");
    }
    opt_axis_list list;
    int64_t starts[PLUMB_MAX_RANK] = {0};
    int64_t ends[PLUMB_MAX_RANK] = {0};
    int64_t steps[PLUMB_MAX_RANK] = {1, 1, 1, 1, 1, 1, 1, 1};
    OPT_TRY(opt_attribute_axes(setup, "axes", stated_starts->count, &list));
    OPT_TRY(opt_attribute_ints(setup, "starts", list.count, INT64_MIN, starts));
    OPT_TRY(opt_attribute_ints(setup, "ends", list.count, INT64_MIN, ends));
    OPT_TRY(opt_attribute_ints(setup, "steps", list.count, INT64_MIN, steps));
    self->view = *setup->node->inputs[0];
    for (int i = 0; i < list.count; i++) {
        if (steps[i] == 0) {
            return opt_invalid(setup->message, "steps cannot hold 0");
        }
        slice_axis(self, list.axes[i], starts[i], ends[i], steps[i]);
    }
    return plan(self, setup);
}

static plumb_status configure_expand(void *state, const opt_setup *setup) {
    strided_state *self = state;
    const opt_tensor *input = setup->node->inputs[0];
    const plumb_attribute *stated = opt_attribute(setup, "shape");
    if (!stated || stated->count > PLUMB_MAX_RANK) {
        return opt_invalid(setup->message, "shape is required, with up to %d extents",
                           PLUMB_MAX_RANK);
    }
    const int count = (int)stated->count;
    int64_t asked[PLUMB_MAX_RANK] = {0};
    OPT_TRY(opt_attribute_ints(setup, "shape", count, 0, asked));
    opt_tensor expanded = opt_tensor_unsqueeze(input, 0, (int)opt_max(count - input->rank, 0));
    for (int i = 0; i < count; i++) {
        if (asked[i] != 1) {
            expanded.shape[expanded.rank - count + i] = asked[i];
        }
    }
    OPT_TRY(opt_broadcast(setup, input, &expanded, &self->view));
    return plan(self, setup);
}

static const opt_attribute_rule expand_rules[] = {{"shape", OPT_INTS}, {0}};
static const opt_attribute_rule transpose_rules[] = {{"perm", OPT_INTS}, {0}};
static const opt_attribute_rule slice_rules[] = {
    {"starts", OPT_INTS}, {"ends", OPT_INTS}, {"axes", OPT_INTS}, {"steps", OPT_INTS}, {0}};

const opt_operator opt_transpose = {
    .name = "Transpose",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = transpose_rules,
    .state_size = sizeof(strided_state),
    .configure = configure_transpose,
    .run = run,
};

const opt_operator opt_expand = {
    .name = "Expand",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = expand_rules,
    .state_size = sizeof(strided_state),
    .configure = configure_expand,
    .run = run,
};

const opt_operator opt_slice = {
    .name = "Slice",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = slice_rules,
    .state_size = sizeof(strided_state),
    .configure = configure_slice,
    .run = run,
};

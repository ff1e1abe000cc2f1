#include "opt/core/schedule.h"
#include "opt/ops/elementwise/chain.h"
#include "opt/ops/normalize/groups.h"

/* A tile of so many elements stays in the first cache from pass to pass. */
#define TILE_ELEMENTS INT64_C(2048)

/* A whole vector of groups is concluded as fast as one, so long groups may take twice the room. */
static int64_t lines_of_a_tile(int64_t member_count) {
    const int64_t cached = TILE_ELEMENTS / member_count;
    return cached < VEC_LANES ? opt_clamp(2 * TILE_ELEMENTS / member_count, 1, VEC_LANES)
                              : opt_min(cached - cached % VEC_LANES, OPT_LINE);
}

static void split_region(opt_groups *self, const opt_node *node, unsigned axes, opt_box *groups) {
    *groups = self->members = self->written = node->region;
    for (int axis = 0; axis < node->output.rank; axis++) {
        const opt_range origin = {0, 1};
        if (axes & OPT_AXIS_BIT(axis)) {
            groups->axes[axis] = origin;
            self->members.axes[axis] = (opt_range){0, node->output.shape[axis]};
        } else {
            self->members.axes[axis] = self->written.axes[axis] = origin;
        }
    }
    self->member_count = opt_box_elements(&self->members);
}

/* Members lie in a stage in the order that the input holds them. */
static void plan_stage(opt_groups *self) {
    static const float unit_scale = 1;
    static const int32_t no_zero_point = 0;
    const opt_tensor *input = &self->tensors[OPT_GROUPS_INPUT];
    const opt_walk order =
        opt_walk_plan(&self->members, (opt_walk_rules){input, 1, OPT_ALL_AXES, .step = 1});
    self->stage = (opt_tensor){.dtype = PLUMB_F32,
                               .rank = input->rank,
                               .scales = &unit_scale,
                               .zero_points = &no_zero_point,
                               .quantized_axis = -1};
    int64_t stride = (self->across ? self->tile_groups : 1) * (int64_t)sizeof(float);
    for (int place = 0; self->member_count > 1 && place < order.depth; place++) {
        self->stage.strides[order.order[place]] = stride;
        stride = opt_size_mul(stride, input->shape[order.order[place]]);
    }
    if (opt_walk_row_length(&self->groups) > 1) {
        self->stage.strides[self->groups.axis] = self->across ? (int64_t)sizeof(float) : stride;
    }
}

/* The tensor itself, if its members follow one another as the stage's do. */
static opt_group_view view_in_place(const opt_groups *self, int which) {
    const opt_tensor pair[] = {self->stage, self->tensors[which]};
    const opt_walk members = opt_walk_plan(&self->members, (opt_walk_rules){pair, 2, .step = 1});
    const int64_t of_member = pair[1].strides[members.axis];
    const int64_t of_group = pair[1].strides[self->groups.axis];
    const int64_t lanes = self->across ? self->tile_groups : self->member_count;
    const int64_t of_lane = lanes == 1     ? (int64_t)sizeof(float)
                            : self->across ? of_group
                                           : of_member;
    const bool repeats = of_lane == 0 && which >= OPT_GROUPS_SCALE;
    const bool whole =
        which != OPT_GROUPS_OUTPUT || opt_box_elements(&self->written) == self->member_count;
    const bool fits = pair[1].dtype == PLUMB_F32 && members.depth == 1 && whole &&
                      (repeats || of_lane == sizeof(float));
    return (opt_group_view){
        .staged = !fits, .pitch = self->across ? of_member : of_group, .repeats = fits && repeats};
}

static void plan_views(opt_groups *self, bool has_chain) {
    opt_group_view *views = self->views;
    for (int i = 0; i < self->tensor_count; i++) {
        views[i] = view_in_place(self, i);
    }
    views[OPT_GROUPS_INPUT].staged |= has_chain;
    const bool mixed = self->tensor_count > OPT_GROUPS_BIAS &&
                       views[OPT_GROUPS_SCALE].repeats != views[OPT_GROUPS_BIAS].repeats;
    const int64_t lanes = self->across ? self->tile_groups : self->member_count;
    const int64_t line_bytes = opt_size_mul(lanes, sizeof(float));
    for (int i = 0; i < self->tensor_count; i++) {
        if (!views[i].staged && !(mixed && views[i].repeats)) {
            continue;
        }
        const bool shared = i >= OPT_GROUPS_SCALE && !self->across &&
                            self->tensors[i].strides[self->groups.axis] == 0;
        views[i] =
            (opt_group_view){true, self->scratch_bytes, shared ? 0 : line_bytes, false, shared};
        if (i == OPT_GROUPS_INPUT && views[OPT_GROUPS_OUTPUT].staged) {
            views[i] = views[OPT_GROUPS_OUTPUT];
            continue;
        }
        const int64_t rows = self->across ? self->member_count : shared ? 1 : self->tile_groups;
        self->scratch_bytes = opt_size_add(self->scratch_bytes, opt_size_mul(rows, line_bytes));
    }
}

static plumb_status check_statistics(const opt_setup *setup, unsigned axes) {
    const opt_tensor *input = setup->node->inputs[0];
    int64_t shape[PLUMB_MAX_RANK] = {0};
    for (int axis = 0; axis < input->rank; axis++) {
        shape[axis] = axes & OPT_AXIS_BIT(axis) ? 1 : input->shape[axis];
    }
    OPT_TRY(opt_expect_later_output(setup, OPT_GROUPS_CENTRES, PLUMB_F32, shape));
    return opt_expect_later_output(setup, OPT_GROUPS_SPREADS, PLUMB_F32, shape);
}

plumb_status opt_groups_configure(opt_groups *self, const opt_setup *setup, unsigned axes) {
    const opt_node *node = setup->node;
    const opt_tensor *input = node->inputs[0];
    OPT_TRY(opt_expect_output_shape(setup, input->rank, input->shape));
    setup->plan->allows_in_place = 1;
    OPT_TRY(check_statistics(setup, axes));
    if (opt_box_is_empty(&node->region)) {
        return PLUMB_OK;
    }
    self->tensors[OPT_GROUPS_INPUT] = *input;
    self->tensors[OPT_GROUPS_OUTPUT] = node->output;
    self->tensor_count =
        OPT_GROUPS_SCALE + (opt_input(node, 1) != NULL) + (opt_input(node, 2) != NULL);

    opt_box groups;
    split_region(self, node, axes, &groups);
    const opt_walk members = opt_walk_plan(&self->members, (opt_walk_rules){input, 1, .step = 1});
    opt_tensor walked[OPT_GROUPS_TENSORS + OPT_GROUPS_SPREADS];
    opt_walk_rules rules = {walked, self->tensor_count, .step = 1};
    memcpy(walked, self->tensors, sizeof self->tensors);
    for (int i = OPT_GROUPS_CENTRES; i <= OPT_GROUPS_SPREADS; i++) {
        if (opt_output(node, i)) {
            walked[rules.tensor_count++] = *node->outputs[i];
        }
    }
    if (node->chain) {
        OPT_TRY(opt_chain_rules(node->chain, walked, rules.tensor_count, setup, &rules));
    }
    self->groups = opt_walk_plan(&groups, rules);
    self->across = opt_folds_across(input, &self->groups, &members);
    if (opt_long_groups_plan(self, node)) {
        return opt_long_groups_request(self, setup);
    }
    if (self->across) {
        rules.step = OPT_ACROSS_STEP;
        self->groups = opt_walk_plan(&groups, rules);
    }
    /* No more than a thread's share, so that all the stages together hold each tensor once. */
    const int64_t share = opt_ceil_div(self->groups.steps, node->threads) * rules.step;
    const int64_t wanted = self->across ? OPT_LINE : lines_of_a_tile(self->member_count);
    self->tile_groups = opt_min(opt_min(wanted, share), opt_walk_row_length(&self->groups));
    plan_stage(self);
    plan_views(self, node->chain != NULL);
    if (node->chain) {
        self->chained.step = OPT_LINE;
        OPT_TRY(opt_chain_rules(node->chain, &self->stage, 1, setup, &self->chained));
    }
    return opt_request_scratch(setup, (opt_work){self->groups.steps, self->scratch_bytes});
}

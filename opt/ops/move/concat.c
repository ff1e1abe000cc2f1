/* Concat. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/move/mover.h"

typedef struct {
    opt_mover mover;
    int axis;
} concat_state;

static void fill(const opt_call *call, const opt_destination *to) {
    const concat_state *self = call->state;
    const bool crosses_inputs = to->axis == self->axis;
    int64_t index[PLUMB_MAX_RANK];
    memcpy(index, to->index, sizeof index);
    for (int64_t done = 0, input = 0; done < to->count; input++) {
        const opt_tensor *part = call->node->inputs[input];
        const int64_t rest_of_part = part->shape[self->axis] - index[self->axis];
        if (rest_of_part > 0) {
            const int64_t count =
                crosses_inputs ? opt_min(rest_of_part, to->count - done) : to->count;
            opt_move(opt_row_skip(to->row, done),
                     opt_row_at(part, call->inputs[input], index, to->axis), count);
            done += count;
        }
        index[self->axis] = opt_max(-rest_of_part, 0);
    }
}

static plumb_status configure(void *state, const opt_setup *setup) {
    concat_state *self = state;
    const opt_node *node = setup->node;
    opt_tensor joined = *node->inputs[0];
    if (!opt_attribute(setup, "axis")) {
        return opt_invalid(setup->message, "axis is required");
    }
    OPT_TRY(opt_expect_like_types(setup, OPT_MOVABLE_TYPES));
    OPT_TRY(opt_resolve_axis(setup, opt_attribute_int(setup, "axis", 0), joined.rank, &self->axis));
    for (int i = 1; i < node->input_count; i++) {
        const opt_tensor *part = node->inputs[i];
        bool fits = part->rank == joined.rank;
        for (int axis = 0; fits && axis < joined.rank; axis++) {
            fits = axis == self->axis || part->shape[axis] == joined.shape[axis];
        }
        if (!fits) {
            return opt_invalid(setup->message, "input %d differs from the first off the axis", i);
        }
        joined.shape[self->axis] = opt_size_add(joined.shape[self->axis], part->shape[self->axis]);
    }
    OPT_TRY(opt_expect_output_shape(setup, joined.rank, joined.shape));
    return opt_mover_configure(
        &self->mover, setup,
        (opt_mover_rules){fill, node->inputs, node->input_count, OPT_AXIS_BIT(self->axis)});
}

static const opt_attribute_rule attributes[] = {{"axis", OPT_INT}, {0}};

const opt_operator opt_concat = {
    .name = "Concat",
    .min_inputs = 1,
    .max_inputs = OPT_VARIADIC,
    .attributes = attributes,
    .state_size = sizeof(concat_state),
    .configure = configure,
    .run = opt_mover_run,
};

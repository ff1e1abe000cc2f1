/* Tile. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/move/mover.h"

typedef struct {
    opt_mover mover;
    unsigned repeated_axes;
} tile_state;

static void fill(const opt_call *call, const opt_destination *to) {
    const tile_state *self = call->state;
    const opt_tensor *input = call->node->inputs[0];
    int64_t index[PLUMB_MAX_RANK];
    memcpy(index, to->index, sizeof index);
    for (int axis = 0; axis < input->rank; axis++) {
        if (self->repeated_axes & OPT_AXIS_BIT(axis)) {
            index[axis] %= input->shape[axis];
        }
    }
    const bool wraps = self->repeated_axes & OPT_AXIS_BIT(to->axis);
    const int64_t period = wraps ? input->shape[to->axis] : INT64_MAX;
    /* After one period the line can copy itself, twice as much each time. */
    const int64_t from_input = to->row.per_element ? to->count : opt_min(period, to->count);
    int64_t done = 0;
    while (done < from_input) {
        const int64_t count = opt_min(period - index[to->axis], from_input - done);
        opt_move(opt_row_skip(to->row, done), opt_row_at(input, call->inputs[0], index, to->axis),
                 count);
        index[to->axis] = 0;
        done += count;
    }
    for (; done < to->count; done *= 2) {
        const opt_row rest = opt_row_skip(to->row, done);
        opt_row_copy(&rest, &to->row, opt_min(done, to->count - done));
    }
}

static plumb_status configure(void *state, const opt_setup *setup) {
    tile_state *self = state;
    const opt_tensor *input = setup->node->inputs[0];
    int64_t shape[PLUMB_MAX_RANK] = {0};
    if (!opt_attribute(setup, "repeats")) {
        return opt_invalid(setup->message, "repeats is required");
    }
    OPT_TRY(opt_expect_like_types(setup, OPT_MOVABLE_TYPES));
    OPT_TRY(opt_attribute_ints(setup, "repeats", input->rank, 0, shape));
    for (int axis = 0; axis < input->rank; axis++) {
        self->repeated_axes |= shape[axis] != 1 ? OPT_AXIS_BIT(axis) : 0;
        shape[axis] = opt_size_mul(shape[axis], input->shape[axis]);
    }
    OPT_TRY(opt_expect_output_shape(setup, input->rank, shape));
    return opt_mover_configure(&self->mover, setup,
                               (opt_mover_rules){fill, &input, 1, self->repeated_axes});
}

static const opt_attribute_rule attributes[] = {{"repeats", OPT_INTS}, {0}};

const opt_operator opt_tile = {
    .name = "Tile",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = attributes,
    .state_size = sizeof(tile_state),
    .configure = configure,
    .run = opt_mover_run,
};

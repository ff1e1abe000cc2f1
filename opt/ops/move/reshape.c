/* Reshape. An element keeps its place in row-major order, whatever the two layouts. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/move/mover.h"

typedef struct {
    opt_mover mover;
    opt_tensor places; /* Its offsets are the row-major places of the output's elements. */
    opt_tensor input;  /* With as few axes as its strides allow, and at least one. */
} reshape_state;

/* Each run stays on the outermost input axis along which the line advances evenly. */
static void fill(const opt_call *call, const opt_destination *to) {
    const reshape_state *self = call->state;
    const opt_tensor *input = &self->input;
    const int64_t place_step = to->count > 1 ? self->places.strides[to->axis] : 1;
    int axis = input->rank - 1;
    int64_t step = place_step;
    for (; axis > 0 && step % input->shape[axis] == 0; axis--) {
        step /= input->shape[axis];
    }
    const int64_t first_place = opt_tensor_offset(&self->places, to->index);
    for (int64_t done = 0; done < to->count;) {
        int64_t index[PLUMB_MAX_RANK] = {first_place + done * place_step};
        for (int inner = input->rank - 1; inner > 0; inner--) {
            index[inner] = index[0] % input->shape[inner];
            index[0] /= input->shape[inner];
        }
        const int64_t count =
            opt_min(opt_ceil_div(input->shape[axis] - index[axis], step), to->count - done);
        opt_row from = opt_row_at(input, call->inputs[0], index, axis);
        from.stride *= count > 1 ? step : 1;
        opt_move(opt_row_skip(to->row, done), from, count);
        done += count;
    }
}

static opt_tensor collapsed(const opt_tensor *tensor) {
    opt_tensor view = *tensor;
    view.rank = 1;
    view.shape[0] = 1;
    for (int axis = 0; axis < tensor->rank; axis++) {
        const int64_t extent = tensor->shape[axis];
        const int last = view.rank - 1;
        if (extent == 1) {
            continue;
        }
        if (view.shape[last] == 1 ||
            view.strides[last] == opt_size_mul(extent, tensor->strides[axis])) {
            view.shape[last] *= extent;
        } else {
            view.shape[view.rank++] = extent;
        }
        view.strides[view.rank - 1] = tensor->strides[axis];
    }
    return view;
}

static plumb_status check_output(const opt_setup *setup) {
    const opt_tensor *input = setup->node->inputs[0];
    const opt_tensor *output = &setup->node->output;
    bool allows_zero = false;
    int64_t shape[PLUMB_MAX_RANK] = {0};
    if (!opt_attribute(setup, "shape")) {
        return opt_invalid(setup->message, "shape is required");
    }
    OPT_TRY(opt_attribute_flag(setup, "allowzero", &allows_zero));
    OPT_TRY(opt_attribute_ints(setup, "shape", output->rank, -1, shape));
    int open_extents = 0;
    bool has_zero = false;
    for (int axis = 0; axis < output->rank; axis++) {
        if (shape[axis] == 0 && !allows_zero) {
            if (axis >= input->rank) {
                return opt_invalid(setup->message, "shape copies an extent that the input lacks");
            }
            shape[axis] = input->shape[axis];
        }
        has_zero = has_zero || shape[axis] == 0;
        if (shape[axis] == -1) {
            shape[axis] = output->shape[axis];
            open_extents++;
        }
    }
    if (open_extents > (has_zero ? 0 : 1)) {
        return opt_invalid(setup->message, "shape leaves an extent undetermined");
    }
    if (opt_tensor_elements(input) != opt_tensor_elements(output)) {
        return opt_invalid(setup->message, "the output has not as many elements as the input");
    }
    return opt_expect_output_shape(setup, output->rank, shape);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    reshape_state *self = state;
    OPT_TRY(opt_expect_like_types(setup, OPT_MOVABLE_TYPES));
    OPT_TRY(check_output(setup));
    self->input = collapsed(setup->node->inputs[0]);
    self->places = setup->node->output;
    int64_t step = 1;
    for (int axis = self->places.rank - 1; axis >= 0; axis--) {
        self->places.strides[axis] = step;
        step *= self->places.shape[axis];
    }
    const opt_tensor *places = &self->places;
    return opt_mover_configure(&self->mover, setup, (opt_mover_rules){fill, &places, 1, 0});
}

static const opt_attribute_rule attributes[] = {{"shape", OPT_INTS}, {"allowzero", OPT_INT}, {0}};

const opt_operator opt_reshape = {
    .name = "Reshape",
    .min_inputs = 1,
    .max_inputs = 1,
    .attributes = attributes,
    .state_size = sizeof(reshape_state),
    .configure = configure,
    .run = opt_mover_run,
};

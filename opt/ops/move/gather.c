/* Gather. ONNX leaves an index out of range open; here it takes the nearest slice. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/ops/move/mover.h"

enum { DATA, INDICES };

typedef struct {
    opt_mover mover;
    /* With the output's rank. Each has strides of 0 on the other's axes. */
    opt_tensor data, indices;
    int64_t extent, stride; /* Of the axis that the indices choose on. */
} gather_state;

static int64_t chosen_offset(const gather_state *self, const char *address) {
    int64_t index = 0;
    if (self->indices.dtype == PLUMB_S64) {
        memcpy(&index, address, sizeof index);
    } else {
        index = *(const int32_t *)address;
    }
    return opt_clamp(index < 0 ? index + self->extent : index, 0, self->extent - 1) * self->stride;
}

static void fill(const opt_call *call, const opt_destination *to) {
    const gather_state *self = call->state;
    const opt_row indices = opt_row_at(&self->indices, call->inputs[INDICES], to->index, to->axis);
    opt_row from = opt_row_at(&self->data, call->inputs[DATA], to->index, to->axis);
    if (indices.stride == 0) {
        from.address += chosen_offset(self, indices.address);
        opt_move(to->row, from, to->count);
        return;
    }
    int64_t offsets[OPT_LINE];
    opt_buffer buffer;
    for (int64_t i = 0; i < to->count; i++) {
        offsets[i] = chosen_offset(self, indices.address + i * indices.stride);
    }
    opt_move(to->row, opt_collect(from, offsets, to->count, &buffer), to->count);
}

static plumb_status plan_views(gather_state *self, const opt_setup *setup, int chosen) {
    const opt_tensor *data = setup->node->inputs[DATA];
    const opt_tensor *indices = setup->node->inputs[INDICES];
    const int rank = data->rank - 1 + indices->rank;
    if (rank > PLUMB_MAX_RANK) {
        return opt_invalid(setup->message, "the output would have rank %d", rank);
    }
    self->data = *data;
    self->indices = *indices;
    self->data.rank = self->indices.rank = rank;
    for (int axis = 0; axis < rank; axis++) {
        const bool of_indices = axis >= chosen && axis < chosen + indices->rank;
        const int own = of_indices      ? axis - chosen
                        : axis < chosen ? axis
                                        : axis + 1 - indices->rank;
        self->data.shape[axis] = (of_indices ? indices : data)->shape[own];
        self->data.strides[axis] = of_indices ? 0 : data->strides[own];
        self->indices.strides[axis] = of_indices ? indices->strides[own] : 0;
    }
    return opt_expect_output_shape(setup, rank, self->data.shape);
}

static plumb_status configure(void *state, const opt_setup *setup) {
    gather_state *self = state;
    const opt_node *node = setup->node;
    const opt_tensor *data = node->inputs[DATA];
    int chosen = 0;
    OPT_TRY(opt_expect_input_type(setup, DATA, OPT_NUMBER_TYPES));
    OPT_TRY(opt_expect_input_type(setup, INDICES, OPT_INDEX_TYPES));
    OPT_TRY(opt_expect_type(setup, &node->output, opt_types_like(data->dtype)));
    OPT_TRY(opt_resolve_axis(setup, opt_attribute_int(setup, "axis", 0), data->rank, &chosen));
    OPT_TRY(plan_views(self, setup, chosen));
    self->extent = data->shape[chosen];
    self->stride = data->strides[chosen];
    if (self->extent == 0 && opt_tensor_elements(node->inputs[INDICES]) > 0) {
        return opt_invalid(setup->message, "the axis to gather from is empty");
    }
    const opt_tensor *const views[] = {&self->data, &self->indices};
    return opt_mover_configure(&self->mover, setup, (opt_mover_rules){fill, views, 2, 0});
}

static const opt_attribute_rule attributes[] = {{"axis", OPT_INT}, {0}};

const opt_operator opt_gather = {
    .name = "Gather",
    .min_inputs = 2,
    .max_inputs = 2,
    .attributes = attributes,
    .state_size = sizeof(gather_state),
    .configure = configure,
    .run = opt_mover_run,
};

/* Gather. ONNX leaves an index out of range open; here it takes the nearest slice. */
#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/core/run.h"
#include "opt/ops/move/lookup.h"
#include "opt/ops/move/mover.h"

enum { DATA, INDICES };

typedef struct {
    opt_mover mover;
    /* With the output's rank. Each has strides of 0 on the other's axes. */
    opt_tensor data, indices;
    int chosen;             /* The axis that the indices choose on. */
    int64_t extent, stride; /* Of that axis. */
} gather_state;

typedef struct {
    const char *indices;
    int64_t count;
    opt_offsets offsets;
} remembered_line;

_Static_assert(sizeof(remembered_line) <= sizeof(opt_mover_memory), "a share keeps one");

static int64_t chosen_index(const gather_state *self, const char *address) {
    int64_t index = 0;
    if (self->indices.dtype == PLUMB_S64) {
        memcpy(&index, address, sizeof index);
    } else {
        index = *(const int32_t *)address;
    }
    return opt_clamp(index < 0 ? index + self->extent : index, 0, self->extent - 1);
}

static void fill(const opt_call *call, const opt_destination *to) {
    const gather_state *self = call->state;
    const opt_row indices = opt_row_at(&self->indices, call->inputs[INDICES], to->index, to->axis);
    opt_row from = opt_row_at(&self->data, call->inputs[DATA], to->index, to->axis);
    /* An infinity that is rescaled stays one, as it does when it is copied. */
    opt_row target = to->row;
    target.overflows = true;
    if (indices.stride == 0) {
        from.address += chosen_index(self, indices.address) * self->stride;
        opt_move(target, from, to->count);
        return;
    }
    /* The rows of the data mostly share one line of indices. */
    remembered_line *last = to->memory;
    if (last->indices != indices.address || last->count != to->count) {
        last->indices = indices.address;
        last->count = to->count;
        memset(&last->offsets, 0, sizeof last->offsets);
        opt_offsets_add(&last->offsets, indices, to->count, self->extent, self->stride);
    }
    opt_buffer buffer;
    opt_move(target, opt_collect(from, last->offsets.at, to->count, &buffer), to->count);
}

/* The run of the data that starts where the line does. Its chosen coordinate is still to be set. */
static opt_run source_of(const opt_call *call, const opt_destination *to) {
    const gather_state *self = call->state;
    const opt_tensor *data = call->node->inputs[DATA];
    const int shift = call->node->inputs[INDICES]->rank - 1;
    opt_run run = {data, (char *)call->inputs[DATA], .axis = self->chosen, .step = 1};
    for (int axis = 0; axis < data->rank; axis++) {
        const int of_output = axis < self->chosen ? axis : axis + shift;
        if (axis != self->chosen) {
            run.index[axis] = to->index[of_output];
            run.axis = of_output == to->axis ? axis : run.axis;
        }
    }
    return run;
}

/* For a table that is packed, or that has more than one scale. */
static void fill_by_runs(const opt_call *call, const opt_destination *to) {
    const gather_state *self = call->state;
    const opt_tensor *output = &call->node->output;
    const opt_row indices = opt_row_at(&self->indices, call->inputs[INDICES], to->index, to->axis);
    const bool copies = opt_dtype_is_packed(output->dtype) && output->quantized_axis < 0 &&
                        *output->scales == *self->data.scales &&
                        *output->zero_points == *self->data.zero_points;
    opt_buffer buffer;
    void *line = opt_line_target(OPT_REALS, &to->row, &buffer);
    opt_run from = source_of(call, to);
    const int64_t length = from.axis == self->chosen ? 1 : to->count;
    for (int64_t i = 0; i < to->count; i += length) {
        from.index[self->chosen] = chosen_index(self, indices.address + i * indices.stride);
        if (copies) {
            opt_run_read(&from, length, (uint8_t *)line + i);
        } else {
            opt_run_load(&from, length, (float *)line + i);
        }
    }
    const opt_run run = opt_run_at(output, call->output, to->index, to->axis);
    if (copies) {
        opt_run_write(&run, to->count, line);
    } else if (line == &buffer) {
        opt_run_store(&run, to->count, line);
    }
}

static plumb_status check_types(const opt_setup *setup) {
    const opt_tensor *data = setup->node->inputs[DATA];
    const opt_tensor *output = &setup->node->output;
    OPT_TRY(opt_expect_input_type(setup, INDICES, OPT_INDEX_TYPES));
    if (opt_dtype_is_in(data->dtype, OPT_SCALED_TYPES) &&
        opt_dtype_is_in(output->dtype, OPT_FLOAT_TYPES)) {
        return PLUMB_OK;
    }
    if (data->offsets || output->offsets || output->block_size > 0) {
        return opt_invalid(setup->message, "only a table with a real output has blocks or offsets");
    }
    OPT_TRY(opt_expect_input_type(setup, DATA, OPT_ALL_TYPES));
    return opt_expect_output_type(setup, opt_types_like(data->dtype));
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
    OPT_TRY(check_types(setup));
    OPT_TRY(opt_resolve_axis(setup, opt_attribute_int(setup, "axis", 0), data->rank, &chosen));
    OPT_TRY(plan_views(self, setup, chosen));
    self->chosen = chosen;
    self->extent = data->shape[chosen];
    self->stride = data->strides[chosen];
    if (self->extent == 0 && opt_tensor_elements(node->inputs[INDICES]) > 0) {
        return opt_invalid(setup->message, "the axis to gather from is empty");
    }
    if (opt_tensor_needs_runs(data) || data->quantized_axis >= 0) {
        return opt_mover_configure(&self->mover, setup,
                                   (opt_mover_rules){fill_by_runs, .mapped_axes = OPT_ALL_AXES});
    }
    const opt_tensor *const views[] = {&self->data, &self->indices};
    return opt_mover_configure(&self->mover, setup, (opt_mover_rules){fill, views, 2, 0});
}

static const opt_attribute_rule attributes[] = {{"axis", OPT_INT}, {0}};

const opt_operator opt_gather = {
    .name = "Gather",
    .min_inputs = 2,
    .max_inputs = 2,
    .takes_blocks = true,
    .attributes = attributes,
    .state_size = sizeof(gather_state),
    .configure = configure,
    .run = opt_mover_run,
};

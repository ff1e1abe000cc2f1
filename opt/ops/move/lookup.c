#include "opt/ops/move/lookup.h"

#include "opt/core/attributes.h"
#include "opt/core/checks.h"
#include "opt/vector/long.h"

enum { INDICES = 1 };

static plumb_status check_choice(const opt_lookup *self, const opt_setup *setup) {
    for (int i = 0; i < self->components; i++) {
        if (self->extents[i] == 0 && opt_tensor_elements(&self->data) > 0) {
            return opt_invalid(setup->message, "an axis that the indices choose on is empty");
        }
    }
    return opt_expect_input_type(setup, INDICES, OPT_INDEX_TYPES);
}

plumb_status opt_lookup_elements(opt_lookup *self, const opt_setup *setup, const opt_tensor *data) {
    const opt_tensor *indices = setup->node->inputs[INDICES];
    int chosen = 0;
    OPT_TRY(opt_resolve_axis(setup, opt_attribute_int(setup, "axis", 0), data->rank, &chosen));
    *self = (opt_lookup){*data,
                         *indices,
                         OPT_AXIS_BIT(chosen),
                         .components = 1,
                         .extents = {data->shape[chosen]},
                         .strides = {data->strides[chosen]}};
    self->data.strides[chosen] = 0;
    bool fits = indices->rank == data->rank;
    for (int axis = 0; fits && axis < data->rank; axis++) {
        fits = axis == chosen || indices->shape[axis] <= data->shape[axis];
        self->data.shape[axis] = indices->shape[axis];
    }
    return fits ? check_choice(self, setup)
                : opt_invalid(setup->message, "off the axis, the indices must fit in the data");
}

plumb_status opt_lookup_slices(opt_lookup *self, const opt_setup *setup, const opt_tensor *data) {
    const opt_tensor *indices = setup->node->inputs[INDICES];
    const int64_t batch_axes = opt_attribute_int(setup, "batch_dims", 0);
    const int last = indices->rank - 1;
    if (batch_axes < 0 || batch_axes > last || batch_axes >= data->rank ||
        indices->shape[last] > data->rank - batch_axes ||
        memcmp(indices->shape, data->shape, (size_t)batch_axes * sizeof *data->shape) != 0) {
        return opt_invalid(setup->message, "the indices do not fit the data's axes");
    }
    *self = (opt_lookup){*data, *indices, .components = (int)indices->shape[last],
                         .component_stride = indices->strides[last]};
    const int first_kept = (int)batch_axes + self->components;
    const int rank = last + data->rank - first_kept;
    if (rank > PLUMB_MAX_RANK) {
        return opt_invalid(setup->message, "the slices would have rank %d", rank);
    }
    for (int i = 0; i < self->components; i++) {
        self->extents[i] = data->shape[batch_axes + i];
        self->strides[i] = data->strides[batch_axes + i];
    }
    self->data.rank = self->indices.rank = rank;
    for (int axis = (int)batch_axes; axis < rank; axis++) {
        const bool is_chosen = axis < last;
        const int own = first_kept + axis - last;
        self->chosen_axes |= is_chosen ? OPT_AXIS_BIT(axis) : 0;
        self->data.shape[axis] = is_chosen ? indices->shape[axis] : data->shape[own];
        self->data.strides[axis] = is_chosen ? 0 : data->strides[own];
        self->indices.strides[axis] = is_chosen ? indices->strides[axis] : 0;
    }
    return check_choice(self, setup);
}

VEC_INLINE void add_component(int64_t first, int64_t lanes, const int64_t *indices, int64_t extent,
                              int64_t stride, int64_t *offsets) {
    const vs64 stated = vs64_load_part(indices + first, lanes);
    const vs64 index = vs64_add(
        stated, vs64_and(vs64_from_mask(vs64_less(stated, vs64_splat(0))), vs64_splat(extent)));
    const vs64 inside = vs64_min(vs64_max(index, vs64_splat(0)), vs64_splat(extent - 1));
    vs64_store(offsets + first,
               vs64_add(vs64_load(offsets + first), vs64_mul(inside, vs64_splat(stride))));
}

void opt_offsets_add(opt_offsets *offsets, opt_row indices, int64_t count, int64_t extent,
                     int64_t stride) {
    for (int64_t first = 0; first < count; first += OPT_LONG_LINE) {
        opt_buffer buffer;
        const opt_row rest = opt_row_skip(indices, first);
        const int64_t length = opt_min(count - first, OPT_LONG_LINE);
        const int64_t *loaded = opt_line_load(OPT_LONGS, &rest, length, &buffer);
        OPT_EACH_BLOCK(VEC_LONG_LANES, length, add_component, loaded, extent, stride,
                       offsets->at + first);
    }
}

bool opt_lookup_line(const opt_lookup *self, const void *indices, const opt_line *line, int axis,
                     opt_row *row, opt_offsets *offsets) {
    opt_row component = opt_row_at(&self->indices, indices, line->index, axis);
    const bool is_even = component.stride == 0 || self->components == 0 || line->count == 1;
    const int64_t count = is_even ? 1 : line->count;
    vs64 own = vs64_mul(vs64_lane_numbers(), vs64_splat(row->stride));
    for (int64_t i = 0; i < count; i += VEC_LONG_LANES) {
        vs64_store(offsets->at + i, own);
        own = vs64_add(own, vs64_mul(vs64_splat(VEC_LONG_LANES), vs64_splat(row->stride)));
    }
    for (int i = 0; i < self->components; i++, component.address += self->component_stride) {
        opt_offsets_add(offsets, component, count, self->extents[i], self->strides[i]);
    }
    row->address += is_even ? offsets->at[0] : 0;
    return is_even;
}

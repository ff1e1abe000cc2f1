#include "ref/ops/indexing.h"

#include <inttypes.h>

#include "ref/ops/domain.h"

ref_indexing ref_indexing_of(const ref_problem *problem) {
    const ref_view *data = &problem->inputs[REF_DATA];
    const ref_view *indices = &problem->inputs[REF_INDICES_INPUT];
    if (ref_attribute_named(problem->op, "axis")) {
        return (ref_indexing){data, indices, false, ref_axis(problem, "axis"), 1};
    }
    const int64_t row = indices->rank > 0 ? indices->shape[indices->rank - 1] : 0;
    return (ref_indexing){data, indices, true, (int)ref_int(problem, "batch_dims"),
                          (int)ref_min(row, PLUMB_MAX_RANK + 1)};
}

static bool shape_by_elements(const ref_indexing *how, ref_box *shape, ref_error *error) {
    *shape = ref_view_box(how->indices);
    if (how->indices->rank != how->data->rank) {
        return ref_refuse(error, "inputs", "indices must have the rank of data");
    }
    for (int axis = 0; axis < shape->rank; axis++) {
        if (axis != how->first_axis && shape->shape[axis] > how->data->shape[axis]) {
            return ref_refuse(error, "inputs", "indices is longer than data on axis %d", axis);
        }
    }
    return true;
}

static bool shape_by_rows(const ref_indexing *how, ref_box *shape, ref_error *error) {
    const int slice_axis = how->first_axis + how->axis_count;
    if (how->first_axis >= how->indices->rank || how->axis_count == 0 ||
        slice_axis > how->data->rank) {
        return ref_refuse(error, "inputs",
                          "the last axis of indices must hold 1 to %" PRId64
                          " coordinates, after any batch axes",
                          ref_max(how->data->rank - how->first_axis, 1));
    }
    if (memcmp(how->data->shape, how->indices->shape, how->first_axis * sizeof(int64_t)) != 0) {
        return ref_refuse(error, "inputs", "data and indices differ on a batch axis");
    }
    *shape = ref_view_box(how->indices);
    shape->shape[--shape->rank] = 0;
    for (int axis = slice_axis; axis < how->data->rank; axis++) {
        if (shape->rank == PLUMB_MAX_RANK) {
            return ref_refuse(error, "inputs", "the slices have more than %d axes", PLUMB_MAX_RANK);
        }
        shape->shape[shape->rank++] = how->data->shape[axis];
    }
    return true;
}

bool ref_chosen_shape(const ref_problem *problem, ref_box *shape, ref_error *error) {
    const ref_indexing how = ref_indexing_of(problem);
    if (!(how.by_rows ? shape_by_rows : shape_by_elements)(&how, shape, error)) {
        return false;
    }
    for (int i = 0; i < how.axis_count && ref_view_count(how.indices) > 0; i++) {
        if (how.data->shape[how.first_axis + i] == 0) {
            return ref_refuse(error, "inputs", "no index is valid on an empty axis");
        }
    }
    return true;
}

bool ref_indexed_place(const ref_indexing *how, const int64_t *chosen, int64_t *place) {
    const int last = how->indices->rank - 1;
    int64_t at[PLUMB_MAX_RANK];
    memcpy(at, chosen, (last + !how->by_rows) * sizeof *at);
    /* The axes of a slice follow those of the rows. */
    const int shift = how->by_rows ? last - how->first_axis - how->axis_count : 0;
    for (int axis = 0; axis < how->data->rank; axis++) {
        const int column = axis - how->first_axis;
        if (column < 0 || column >= how->axis_count) {
            place[axis] = chosen[column < 0 ? axis : axis + shift];
            continue;
        }
        at[last] = how->by_rows ? column : at[last];
        const double index = ref_view_at(how->indices, at);
        const double extent = (double)how->data->shape[axis];
        if (index < -extent || index >= extent) {
            return false;
        }
        place[axis] = (int64_t)(index < 0 ? index + extent : index);
    }
    return true;
}

ref_range ref_range_of_indices(const ref_problem *problem, bool distinct) {
    const ref_indexing how = ref_indexing_of(problem);
    ref_columns columns = {.count = how.axis_count, .spacing = 1};
    int64_t shortest = REF_MAX_ELEMENTS;
    for (int i = 0; i < columns.count; i++) {
        const int64_t extent = how.data->shape[how.first_axis + i];
        const ref_range range = ref_range_of_index(extent, how.indices->dtype);
        columns.ranges[i].low = range.low;
        columns.ranges[i].high = range.high;
        shortest = ref_min(shortest, extent);
    }
    const ref_box whole = ref_view_box(how.indices);
    if (distinct && columns.count > 0 && ref_box_count(&whole) > 0) {
        columns.run =
            how.by_rows ? ref_box_count(&whole) / columns.count : whole.shape[how.first_axis];
        columns.spacing = how.by_rows ? 1 : ref_box_step(&whole, how.first_axis);
    }
    ref_range range = ref_range_of_index(shortest, how.indices->dtype);
    range.columns = columns;
    return range;
}

static void conform_rows(ref_problem *problem, const ref_draw *draw) {
    const ref_view *data = &problem->inputs[REF_DATA];
    ref_view *indices = &problem->inputs[REF_INDICES_INPUT];
    const int64_t batch = ref_int(problem, "batch_dims") % data->rank;
    if (ref_attribute_of(problem, "batch_dims")) {
        ref_set_ints(problem, "batch_dims", 1, &batch);
    }
    indices->rank =
        (int)ref_min(batch + ref_draw_below(draw, "rank of rows", 0, 3), PLUMB_MAX_RANK - 1);
    for (int64_t axis = batch; axis < indices->rank; axis++) {
        indices->shape[axis] = ref_draw_extent(draw, "indices", (int)axis);
    }
    indices->shape[indices->rank++] =
        1 + ref_draw_below(draw, "coordinates", 0, data->rank - batch);
}

void ref_conform_indices(ref_problem *problem, const ref_draw *draw) {
    ref_view *indices = &problem->inputs[REF_INDICES_INPUT];
    if (indices->rank == 0) {
        return;
    }
    if (ref_indexing_of(problem).by_rows) {
        conform_rows(problem, draw);
    } else {
        for (int axis = 0; axis < indices->rank; axis++) {
            if (axis == ref_axis(problem, "axis")) {
                indices->shape[axis] = ref_draw_extent(draw, "indices", axis);
            } else if (ref_draw_percent(draw, "shorter", axis, 20)) {
                indices->shape[axis] -=
                    ref_draw_below(draw, "by", axis, indices->shape[axis] / 2 + 1);
            }
        }
    }
    ref_box updates;
    ref_error unused;
    if (problem->input_count > REF_UPDATES && ref_chosen_shape(problem, &updates, &unused)) {
        problem->inputs[REF_UPDATES].rank = updates.rank;
        memcpy(problem->inputs[REF_UPDATES].shape, updates.shape, sizeof updates.shape);
    }
}

#include "ref/view.h"

#include <string.h>

ref_box ref_view_box(const ref_view *view) {
    ref_box box = {.rank = view->rank};
    memcpy(box.shape, view->shape, sizeof box.shape);
    return box;
}

int64_t ref_view_count(const ref_view *view) {
    const ref_box box = ref_view_box(view);
    return ref_box_count(&box);
}

void ref_view_pack(ref_view *view) {
    int64_t stride = ref_format_of(view->dtype)->bytes;
    for (int axis = view->rank - 1; axis >= 0; axis--) {
        view->strides[axis] = stride;
        stride *= ref_max(view->shape[axis], 1);
    }
}

char *ref_view_address(const ref_view *view, const int64_t *index) {
    int64_t offset = 0;
    for (int axis = 0; axis < view->rank; axis++) {
        offset += index[axis] * view->strides[axis];
    }
    return view->base + offset;
}

double ref_view_at(const ref_view *view, const int64_t *index) {
    double value;
    ref_view_read_line(view, index, 0, 1, &value, 1);
    return value;
}

void ref_view_read_line(const ref_view *view, const int64_t *index, int axis, int64_t count,
                        double *values, int64_t step) {
    ref_load(view->dtype, ref_view_address(view, index), view->strides[axis], count, values, step);
    if (view->scale_count == 0) {
        return;
    }
    const int64_t first = ref_view_channel(view, index);
    const int64_t along = view->scale_count > 1 && axis == view->quantized_axis;
    for (int64_t i = 0; i < count; i++) {
        const int64_t channel = first + i * along;
        values[i * step] = (values[i * step] - view->zero_points[channel]) * view->scales[channel];
    }
}

void ref_view_read(const ref_view *view, const ref_box *box, double *values) {
    ref_lines line = ref_lines_of(view, box);
    const int64_t step = ref_box_step(box, line.axis);
    for (; line.count > 0; ref_lines_next(&line)) {
        ref_view_read_line(view, line.index, line.axis, line.count,
                           values + ref_box_position(box, line.index), step);
    }
}

/* An axis on which the box is one element wide goes outermost, so that lines are long. */
static int64_t walking_key(const ref_view *view, const ref_box *box, int axis) {
    return box->shape[axis] > 1 ? view->strides[axis] : INT64_MAX;
}

ref_lines ref_lines_of(const ref_view *view, const ref_box *box) {
    ref_lines line = {.box = *box};
    for (int axis = 0; axis < box->rank; axis++) {
        int place = axis;
        while (place > 0 &&
               walking_key(view, box, line.order[place - 1]) >= walking_key(view, box, axis)) {
            line.order[place] = line.order[place - 1];
            place--;
        }
        line.order[place] = axis;
    }
    line.axis = line.order[0];
    if (ref_box_first(box, line.index)) {
        line.count = box->rank == 0 ? 1 : ref_min(box->shape[line.axis], REF_LINE);
    }
    return line;
}

void ref_lines_next(ref_lines *line) {
    const ref_box *box = &line->box;
    for (int place = 0; place < box->rank; place++) {
        const int axis = line->order[place];
        line->index[axis] += place == 0 ? line->count : 1;
        if (line->index[axis] < box->start[axis] + box->shape[axis]) {
            const int64_t end = box->start[line->axis] + box->shape[line->axis];
            line->count = ref_min(end - line->index[line->axis], REF_LINE);
            return;
        }
        line->index[axis] = box->start[axis];
    }
    line->count = 0;
}

ref_blocks ref_stretches_of(const ref_view *view, int64_t most_elements) {
    const ref_box whole = ref_view_box(view);
    const ref_lines walk = ref_lines_of(view, &whole);
    return ref_blocks_in_order(&whole, walk.order, most_elements);
}

#include "ref/view.h"

#include <limits.h>
#include <string.h>

#include "ref/scaling.h"

ref_box ref_view_box(const ref_view *view) {
    ref_box box = {.rank = view->rank};
    memcpy(box.shape, view->shape, sizeof box.shape);
    return box;
}

int64_t ref_view_count(const ref_view *view) {
    const ref_box box = ref_view_box(view);
    return ref_box_count(&box);
}

void ref_view_make_dense(ref_view *view) {
    view->packed = false;
    int64_t stride = ref_format_of(view->dtype)->bytes;
    for (int axis = view->rank - 1; axis >= 0; axis--) {
        view->strides[axis] = stride;
        stride *= ref_max(view->shape[axis], 1);
    }
}

void ref_view_pack_along(ref_view *view, int axis) {
    view->packed = ref_is_among(view->dtype, REF_PACKED);
    view->packed_axis = view->packed && view->rank > 0 ? axis : -1;
    if (view->packed_axis >= 0) {
        view->strides[axis] = 0;
    }
}

ref_view ref_view_of_bytes(const ref_view *view) {
    ref_view bytes = *view;
    if (view->packed) {
        bytes.packed = false;
        bytes.dtype = REF_BYTE_DTYPE;
    }
    if (view->packed && view->packed_axis >= 0) {
        int64_t *extent = &bytes.shape[view->packed_axis];
        *extent = ref_ceil_div(*extent * ref_format_of(view->dtype)->bits, CHAR_BIT);
        bytes.strides[view->packed_axis] = 1;
    }
    return bytes;
}

ref_view ref_view_with_axes(const ref_view *view, int rank, const int *sources) {
    ref_view result = *view;
    result.rank = rank;
    result.packed_axis = result.quantized_axis = -1;
    for (int axis = 0; axis < rank; axis++) {
        const int from = sources[axis];
        result.shape[axis] = from < 0 ? 1 : view->shape[from];
        result.strides[axis] = from < 0 ? 0 : view->strides[from];
        result.scale_steps[axis] = from < 0 ? 0 : view->scale_steps[from];
        result.packed_axis = from >= 0 && from == view->packed_axis ? axis : result.packed_axis;
        if (from >= 0 && from == view->quantized_axis) {
            result.quantized_axis = axis;
        }
    }
    return result;
}

/* From the first byte of a packed element's row. */
static int64_t bit_position(const ref_view *view, const int64_t *index) {
    return view->packed && view->packed_axis >= 0
               ? index[view->packed_axis] * ref_format_of(view->dtype)->bits
               : 0;
}

char *ref_view_address(const ref_view *view, const int64_t *index) {
    int64_t offset = bit_position(view, index) / CHAR_BIT;
    for (int axis = 0; axis < view->rank; axis++) {
        offset += index[axis] * view->strides[axis];
    }
    return view->base + offset;
}

/* A line of a packed view, counted in bits. */
typedef struct {
    uint8_t *bytes;
    int64_t first, step;
    unsigned mask;
} bit_line;

static bit_line bit_line_of(const ref_view *view, const int64_t *index, int axis) {
    const int bits = ref_format_of(view->dtype)->bits;
    return (bit_line){
        (uint8_t *)ref_view_address(view, index), bit_position(view, index) % CHAR_BIT,
        axis == view->packed_axis ? bits : view->strides[axis] * CHAR_BIT, (1U << bits) - 1};
}

/* With a constant size, each copy compiles to one move. */
static inline void copy_each(char *to, int64_t to_stride, const char *from, int64_t from_stride,
                             int64_t count, size_t bytes) {
    for (int64_t i = 0; i < count; i++) {
        memcpy(to + i * to_stride, from + i * from_stride, bytes);
    }
}

static void copy_elements(char *to, int64_t to_stride, const char *from, int64_t from_stride,
                          int64_t count, int64_t bytes) {
    if (to_stride == from_stride) {
        memcpy(to, from, count * bytes);
    } else if (bytes == sizeof(float)) {
        copy_each(to, to_stride, from, from_stride, count, sizeof(float));
    } else if (bytes == 1) {
        copy_each(to, to_stride, from, from_stride, count, 1);
    } else {
        copy_each(to, to_stride, from, from_stride, count, bytes);
    }
}

void ref_view_get(const ref_view *view, const int64_t *index, int axis, int64_t count,
                  void *elements) {
    const ref_format *format = ref_format_of(view->dtype);
    if (!view->packed) {
        copy_elements(elements, format->bytes, ref_view_address(view, index), view->strides[axis],
                      count, format->bytes);
        return;
    }
    const bit_line line = bit_line_of(view, index, axis);
    const unsigned sign = !format->floating && format->lowest < 0 ? line.mask / 2 + 1 : 0;
    for (uint64_t i = 0, bit = line.first; i < (uint64_t)count; i++, bit += line.step) {
        const unsigned field = line.bytes[bit / CHAR_BIT] >> bit % CHAR_BIT & line.mask;
        ((uint8_t *)elements)[i] = (uint8_t)((field ^ sign) - sign);
    }
}

void ref_view_put(const ref_view *view, const int64_t *index, int axis, int64_t count,
                  const void *elements) {
    const int64_t bytes = ref_format_of(view->dtype)->bytes;
    if (!view->packed) {
        copy_elements(ref_view_address(view, index), view->strides[axis], elements, bytes, count,
                      bytes);
        return;
    }
    const bit_line line = bit_line_of(view, index, axis);
    for (uint64_t i = 0, bit = line.first; i < (uint64_t)count; i++, bit += line.step) {
        uint8_t *byte = &line.bytes[bit / CHAR_BIT];
        const unsigned field = ((const uint8_t *)elements)[i] & line.mask;
        *byte = (uint8_t)((*byte & ~(line.mask << bit % CHAR_BIT)) | field << bit % CHAR_BIT);
    }
}

/* Walks a line in runs of at most REF_LINE elements, with `index` at the start of each. */
typedef struct {
    int64_t index[PLUMB_MAX_RANK];
    int64_t done, count;
} line_runs;

static line_runs runs_of(const ref_view *view, const int64_t *index, int64_t count) {
    line_runs run = {.count = ref_min(count, REF_LINE)};
    for (int axis = 0; axis < view->rank; axis++) {
        run.index[axis] = index[axis];
    }
    return run;
}

static void next_run(line_runs *run, int axis, int64_t count) {
    run->index[axis] += run->count;
    run->done += run->count;
    run->count = ref_min(count - run->done, REF_LINE);
}

void ref_view_load(const ref_view *view, const int64_t *index, int axis, int64_t count,
                   double *values, int64_t step) {
    if (!view->packed) {
        ref_load(view->dtype, ref_view_address(view, index), view->strides[axis], count, values,
                 step);
        return;
    }
    for (line_runs run = runs_of(view, index, count); run.count > 0; next_run(&run, axis, count)) {
        uint8_t elements[REF_LINE];
        ref_view_get(view, run.index, axis, run.count, elements);
        ref_load(view->dtype, elements, 1, run.count, values + run.done * step, step);
    }
}

void ref_view_store(const ref_view *view, const int64_t *index, int axis, int64_t count,
                    const double *values, int64_t step) {
    if (!view->packed) {
        ref_store(view->dtype, values, step, count, ref_view_address(view, index),
                  view->strides[axis]);
        return;
    }
    for (line_runs run = runs_of(view, index, count); run.count > 0; next_run(&run, axis, count)) {
        uint8_t elements[REF_LINE];
        ref_store(view->dtype, values + run.done * step, step, run.count, elements, 1);
        ref_view_put(view, run.index, axis, run.count, elements);
    }
}

double ref_view_at(const ref_view *view, const int64_t *index) {
    double value = 0;
    ref_view_read_line(view, index, 0, 1, &value, 1);
    return value;
}

void ref_view_read_line(const ref_view *view, const int64_t *index, int axis, int64_t count,
                        double *values, int64_t step) {
    ref_view_load(view, index, axis, count, values, step);
    if (view->scale_count == 0) {
        return;
    }
    ref_scale_walk walk = ref_scale_walk_of(view, index, axis);
    for (double *value = values; count > 0; count--, value += step, ref_scale_walk_next(&walk)) {
        *value = (*value - view->zero_points[walk.number]) * view->scales[walk.number];
        if (view->offsets) {
            *value += view->offsets[walk.number];
        }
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

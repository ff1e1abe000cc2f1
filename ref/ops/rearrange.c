/* Transpose, Slice, Concat and Reshape: the same elements in another arrangement. */
#include <inttypes.h>
#include <string.h>

#include "ref/ops/block.h"

/* The output of Transpose or Slice is a view of the input. */
typedef bool viewer(const ref_problem *problem, ref_view *view, ref_error *error);

static bool transposed(const ref_problem *problem, ref_view *view, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    ref_axis_list perm;
    if (!ref_check_ints(problem, "perm", x->rank, 0, error) ||
        !ref_axis_list_of(problem, "perm", x->rank, &perm, error)) {
        return false;
    }
    for (int axis = 0; axis < x->rank; axis++) {
        const int source = ref_attribute_of(problem, "perm") ? perm.axes[axis] : x->rank - 1 - axis;
        view->shape[axis] = x->shape[source];
        view->strides[axis] = x->strides[source];
    }
    return true;
}

static int64_t slice_limit(int64_t stated, int64_t extent, int64_t least, int64_t most) {
    return ref_min(ref_max(stated < 0 ? stated + extent : stated, least), most);
}

static bool sliced(const ref_problem *problem, ref_view *view, ref_error *error) {
    const int count = ref_attribute_of(problem, "starts")->count;
    ref_axis_list list;
    if (!ref_check_count(problem, "ends", count, error) ||
        !ref_check_count(problem, "axes", count, error) ||
        !ref_check_count(problem, "steps", count, error) ||
        !ref_axis_list_of(problem, "axes", count, &list, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        const int axis = list.axes[i];
        const int64_t extent = view->shape[axis];
        const int64_t step = ref_int_at(problem, "steps", i, 1);
        if (step == 0) {
            return ref_refuse(error, "steps", "a step cannot be 0");
        }
        const int64_t backward = step < 0;
        const int64_t start =
            slice_limit(ref_int_at(problem, "starts", i, 0), extent, 0, extent - backward);
        const int64_t end =
            slice_limit(ref_int_at(problem, "ends", i, 0), extent, -backward, extent - backward);
        const bool empty = backward ? end >= start : end <= start;
        view->shape[axis] = empty ? 0 : (end - start + (backward ? 1 : -1)) / step + 1;
        if (view->base && !empty) {
            view->base += start * view->strides[axis];
            view->strides[axis] *= view->shape[axis] > 1 ? step : 1;
        }
    }
    return true;
}

static bool view_of(const ref_problem *problem, ref_view *view, ref_error *error) {
    viewer *const *arrange = problem->op->detail;
    *view = problem->inputs[0];
    return (*arrange)(problem, view, error);
}

static bool infer_view(ref_problem *problem, ref_error *error) {
    ref_view view;
    if (!view_of(problem, &view, error)) {
        return false;
    }
    problem->output.rank = view.rank;
    memcpy(problem->output.shape, view.shape, sizeof view.shape);
    return true;
}

static bool compute_view(const ref_problem *problem, const ref_box *block, ref_result *results) {
    ref_view view;
    ref_error unused;
    return view_of(problem, &view, &unused) && ref_block_copy(&view, block, results);
}

static bool concat_axis(const ref_problem *problem, int *axis, ref_error *error) {
    return ref_check_axis(ref_int(problem, "axis", 0), problem->inputs[0].rank, "axis", axis,
                          error);
}

static bool infer_concat(ref_problem *problem, ref_error *error) {
    ref_view *output = &problem->output;
    int joined = 0;
    if (!concat_axis(problem, &joined, error) || !ref_infer_same_shape(problem, error)) {
        return false;
    }
    for (int input = 1; input < problem->input_count; input++) {
        const ref_view *part = &problem->inputs[input];
        bool matches = part->rank == output->rank;
        for (int axis = 0; axis < output->rank; axis++) {
            matches = matches && (axis == joined || part->shape[axis] == output->shape[axis]);
        }
        if (!matches) {
            return ref_refuse(error, "inputs", "the inputs may differ only on axis %d", joined);
        }
        output->shape[joined] += part->shape[joined];
    }
    return true;
}

static bool compute_concat(const ref_problem *problem, const ref_box *block, ref_result *results) {
    int joined = 0;
    ref_error unused;
    if (!concat_axis(problem, &joined, &unused)) {
        return false;
    }
    /* The block in the coordinates of each input in turn. */
    ref_box shifted = *block;
    double values[REF_LINE];
    for (int input = 0; input < problem->input_count; input++) {
        const ref_view *part = &problem->inputs[input];
        plumb_region whole = {0};
        memcpy(whole.shape, part->shape, sizeof whole.shape);
        const ref_box met = ref_box_cut(&shifted, &whole);
        for (ref_lines line = ref_lines_of(part, &met); line.count > 0; ref_lines_next(&line)) {
            ref_result *first = results + ref_box_position(&shifted, line.index);
            const int64_t step = ref_box_step(block, line.axis);
            ref_view_read_line(part, line.index, line.axis, line.count, values, 1);
            for (int64_t i = 0; i < line.count; i++) {
                first[i * step] = ref_exact(values[i]);
            }
        }
        shifted.start[joined] -= part->shape[joined];
    }
    return true;
}

static bool infer_reshape(ref_problem *problem, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    const ref_attribute *shape = ref_attribute_of(problem, "shape");
    ref_view *output = &problem->output;
    if (shape->count > PLUMB_MAX_RANK) {
        return ref_refuse(error, "shape", "shape has more than %d extents", PLUMB_MAX_RANK);
    }
    output->rank = shape->count;
    int inferred = -1;
    for (int axis = 0; axis < shape->count; axis++) {
        const bool copied = shape->ints[axis] == 0 && !ref_int(problem, "allowzero", 0);
        if (copied && axis >= x->rank) {
            return ref_refuse(error, "shape", "the 0 at position %d has no extent to copy", axis);
        }
        output->shape[axis] = copied ? x->shape[axis] : shape->ints[axis];
        if (output->shape[axis] == -1 && inferred < 0) {
            inferred = axis;
            output->shape[axis] = 1;
        }
    }
    if (!ref_shape_fits(output->rank, output->shape)) {
        return ref_refuse(error, "shape", "shape is too large, or negative beyond a single -1");
    }
    if (inferred >= 0) {
        if (ref_view_count(output) == 0) {
            return ref_refuse(error, "shape", "-1 cannot be inferred beside an extent of 0");
        }
        output->shape[inferred] = ref_view_count(x) / ref_view_count(output);
    }
    return ref_view_count(output) == ref_view_count(x) ||
           ref_refuse(error, "shape", "shape does not hold the %" PRId64 " elements of data",
                      ref_view_count(x));
}

/* Reads `count` elements in row-major order, from the one at `position`. */
static void read_run(const ref_view *x, int64_t position, int64_t count, ref_result *results) {
    const ref_box whole = ref_view_box(x);
    const int last = x->rank > 0 ? x->rank - 1 : 0;
    const int64_t row = x->rank > 0 ? x->shape[last] : 1;
    int64_t index[PLUMB_MAX_RANK] = {0};
    for (int axis = x->rank - 1; axis >= 0; axis--) {
        index[axis] = position % x->shape[axis];
        position /= x->shape[axis];
    }
    double values[REF_LINE];
    for (int64_t done = 0; done < count; ref_box_next(&whole, index)) {
        const int64_t length = ref_min(ref_min(count - done, row - index[last]), REF_LINE);
        ref_view_read_line(x, index, last, length, values, 1);
        for (int64_t i = 0; i < length; i++) {
            results[done++] = ref_exact(values[i]);
        }
        index[last] += length - 1;
    }
}

static bool compute_reshape(const ref_problem *problem, const ref_box *block, ref_result *results) {
    const ref_box whole = ref_view_box(&problem->output);
    ref_box rows = *block;
    int64_t length = 1;
    if (block->rank > 0) {
        length = block->shape[block->rank - 1];
        rows.shape[block->rank - 1] = 1;
    }
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&rows, index); more; more = ref_box_next(&rows, index)) {
        read_run(&problem->inputs[0], ref_box_position(&whole, index), length, results);
        results += length;
    }
    return true;
}

static const ref_attribute_spec perm = {"perm", REF_INTS, "reversed",
                                        "The input axis of each output axis", NULL};
static const ref_attribute_spec starts = {"starts", REF_INTS, NULL, "The first index on each axis",
                                          NULL};
static const ref_attribute_spec ends = {"ends", REF_INTS, NULL, "The index at which each stops",
                                        NULL};
static const ref_attribute_spec axes = {"axes", REF_INTS, "0, 1, ...", "The axes to slice", NULL};
static const ref_attribute_spec steps = {"steps", REF_INTS, "1", "Negative steps run backward",
                                         NULL};
static const ref_attribute_spec joined_axis = {"axis", REF_INT, NULL, "The axis to join along",
                                               NULL};
static const ref_attribute_spec new_shape = {"shape", REF_INTS, NULL,
                                             "One -1 is inferred, and 0 copies an extent", NULL};
static const ref_attribute_spec allowzero = {"allowzero", REF_FLAG, "0", "A 0 in shape means 0",
                                             NULL};

const ref_operator ref_transpose = {
    .name = "Transpose",
    .about = "The axes in another order",
    REF_MOVES_DATA,
    .inputs = {{"data", "Any shape", REF_LIKE_FIRST, 0}},
    .attributes = (const ref_attribute_spec *const[]){&perm, NULL},
    .infer = infer_view,
    .compute = compute_view,
    .detail = &(viewer *const){transposed},
};

const ref_operator ref_slice = {
    .name = "Slice",
    .about = "Evenly spaced elements along some axes",
    REF_MOVES_DATA,
    .inputs = {{"data", "Any shape", REF_LIKE_FIRST, 0}},
    .attributes = (const ref_attribute_spec *const[]){&starts, &ends, &axes, &steps, NULL},
    .infer = infer_view,
    .compute = compute_view,
    .detail = &(viewer *const){sliced},
};

const ref_operator ref_concat = {
    .name = "Concat",
    .about = "The inputs joined along an axis",
    REF_MOVES_DATA,
    .inputs = {{"inputs", "One or more, alike on the other axes", REF_LIKE_FIRST, REF_VARIADIC}},
    .attributes = (const ref_attribute_spec *const[]){&joined_axis, NULL},
    .infer = infer_concat,
    .compute = compute_concat,
};

const ref_operator ref_reshape = {
    .name = "Reshape",
    .about = "The same row-major sequence in another shape",
    REF_MOVES_DATA,
    .inputs = {{"data", "Any shape", REF_LIKE_FIRST, 0}},
    .attributes = (const ref_attribute_spec *const[]){&new_shape, &allowzero, NULL},
    .infer = infer_reshape,
    .compute = compute_reshape,
};

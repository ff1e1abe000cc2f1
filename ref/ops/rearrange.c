/* Transpose and Slice: the output is another view of the input. */
#include <string.h>

#include "ref/ops/block.h"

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

/* Going backward from before the first element, ONNX's text starts at that element. Its reference
 * gives nothing. */
static bool infer_slice(ref_problem *problem, ref_error *error) {
    const int count = ref_attribute_of(problem, "starts")->count;
    ref_axis_list list;
    if (!infer_view(problem, error) || !ref_axis_list_of(problem, "axes", count, &list, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        const int axis = list.axes[i];
        problem->disputed |=
            ref_int_at(problem, "steps", i, 1) < 0 &&
            ref_int_at(problem, "starts", i, 0) < -problem->inputs[0].shape[axis] &&
            problem->output.shape[axis] > 0;
    }
    return true;
}

static bool compute_view(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                         ref_result *results) {
    ref_view view;
    ref_error unused;
    return view_of(problem, &view, &unused) && ref_block_copy(ctx, &view, block, results);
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
    .infer = infer_slice,
    .compute = compute_view,
    .detail = &(viewer *const){sliced},
};

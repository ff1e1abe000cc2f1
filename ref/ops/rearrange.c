/* Transpose and Slice: the output is another view of the input. */
#include <string.h>

#include "ref/ops/block.h"

typedef ref_view viewer(const ref_problem *problem);

static ref_axis_list permutation_of(const ref_problem *problem) {
    ref_axis_list perm = ref_axes(problem, "perm");
    for (int axis = 0; !ref_attribute_of(problem, "perm") && axis < perm.count; axis++) {
        perm.axes[axis] = perm.count - 1 - axis;
    }
    return perm;
}

static ref_view transposed(const ref_problem *problem) {
    const ref_view *x = &problem->inputs[0];
    const ref_axis_list perm = permutation_of(problem);
    ref_view view = *x;
    for (int axis = 0; axis < perm.count; axis++) {
        view.shape[axis] = x->shape[perm.axes[axis]];
        view.strides[axis] = x->strides[perm.axes[axis]];
    }
    return view;
}

static void resolve_transpose(ref_problem *problem) {
    const ref_axis_list perm = permutation_of(problem);
    ref_set_ints(problem, "perm", perm.count, perm.axes);
}

static int64_t slice_limit(int64_t stated, int64_t extent, int64_t least, int64_t most) {
    return ref_min(ref_max(stated < 0 ? stated + extent : stated, least), most);
}

static int64_t slice_start(const ref_problem *problem, int item, int64_t extent) {
    const int64_t backward = ref_int_at(problem, "steps", item) < 0;
    return slice_limit(ref_int_at(problem, "starts", item), extent, 0, extent - backward);
}

static ref_view sliced(const ref_problem *problem) {
    const ref_axis_list list = ref_axes(problem, "axes");
    ref_view view = problem->inputs[0];
    for (int i = 0; i < list.count; i++) {
        const int64_t axis = list.axes[i];
        const int64_t extent = view.shape[axis];
        const int64_t step = ref_int_at(problem, "steps", i);
        const int64_t backward = step < 0;
        const int64_t start = slice_start(problem, i, extent);
        const int64_t end =
            slice_limit(ref_int_at(problem, "ends", i), extent, -backward, extent - backward);
        const bool empty = backward ? end >= start : end <= start;
        view.shape[axis] = empty ? 0 : (end - start + (backward ? 1 : -1)) / step + 1;
        if (view.base && !empty) {
            view.base += start * view.strides[axis];
            view.strides[axis] *= view.shape[axis] > 1 ? step : 1;
        }
    }
    return view;
}

static void resolve_slice(ref_problem *problem) {
    const ref_axis_list list = ref_axes(problem, "axes");
    int64_t firsts[PLUMB_MAX_RANK];
    for (int i = 0; i < list.count; i++) {
        firsts[i] = slice_start(problem, i, problem->inputs[0].shape[list.axes[i]]);
    }
    ref_set_ints(problem, "starts", list.count, firsts);
}

static ref_view view_of(const ref_problem *problem) {
    viewer *const *arrange = problem->op->detail;
    return (*arrange)(problem);
}

static bool infer_view(ref_problem *problem, ref_error *error) {
    const ref_view view = view_of(problem);
    (void)error;
    problem->output.rank = view.rank;
    memcpy(problem->output.shape, view.shape, sizeof view.shape);
    return true;
}

/* Going backward from before the first element, ONNX's text starts at that element. Its reference
 * gives nothing. */
static bool infer_slice(ref_problem *problem, ref_error *error) {
    const ref_axis_list list = ref_axes(problem, "axes");
    infer_view(problem, error);
    for (int i = 0; i < list.count; i++) {
        const int64_t axis = list.axes[i];
        problem->disputed |= ref_int_at(problem, "steps", i) < 0 &&
                             ref_int_at(problem, "starts", i) < -problem->inputs[0].shape[axis] &&
                             problem->output.shape[axis] > 0;
    }
    return true;
}

static bool compute_view(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                         ref_result *results) {
    const ref_view view = view_of(problem);
    return ref_block_copy(ctx, &view, block, results);
}

static const ref_attribute_spec perm = {"perm",
                                        REF_INTS,
                                        "The input axis of each output axis",
                                        REF_IF_ABSENT("reversed"),
                                        .length = REF_PER_AXIS,
                                        .values = REF_PERMUTATION};
static const ref_attribute_spec starts = {"starts", REF_INTS, "The first index on each axis",
                                          REF_REQUIRED, .onnx_input = 1};
static const ref_attribute_spec ends = {"ends",
                                        REF_INTS,
                                        "The index at which each stops",
                                        REF_REQUIRED,
                                        REF_PER_ITEM_OF("starts"),
                                        .onnx_input = 2};
static const ref_attribute_spec axes = {"axes",
                                        REF_INTS,
                                        "The axes to slice",
                                        REF_IF_ABSENT("0, 1, ..."),
                                        REF_PER_ITEM_OF("starts"),
                                        .values = REF_AXIS,
                                        .onnx_input = 3};
static const ref_attribute_spec steps = {"steps",
                                         REF_INTS,
                                         "Negative steps run backward",
                                         REF_DEFAULT(1),
                                         REF_PER_ITEM_OF("starts"),
                                         .values = REF_NONZERO,
                                         .refusal = "a step cannot be 0",
                                         .onnx_input = 4};

/* Most slices that are drawn without regard to their axes are empty. */
static void conform_slice(ref_problem *problem, const ref_draw *draw) {
    if (ref_draw_percent(draw, "any limits", 0, 15)) {
        return;
    }
    const ref_axis_list list = ref_axes(problem, "axes");
    int64_t limits[2][PLUMB_MAX_RANK];
    for (int i = 0; i < list.count; i++) {
        const int64_t extent = problem->inputs[0].shape[list.axes[i]];
        const int64_t low = ref_draw_below(draw, "low", i, extent / 2 + 1);
        const int64_t high = extent - ref_draw_below(draw, "high", i, extent / 2 + 1);
        const bool backward = ref_int_at(problem, "steps", i) < 0;
        limits[backward][i] = low - backward;
        limits[!backward][i] = high - backward;
        for (int end = 0; end < 2; end++) {
            int64_t *limit = &limits[end][i];
            if (*limit < 0 ||
                (*limit < extent && ref_draw_percent(draw, "from the end", 2 * i + end, 30))) {
                *limit -= extent;
            }
        }
    }
    ref_set_ints(problem, "starts", list.count, limits[0]);
    ref_set_ints(problem, "ends", list.count, limits[1]);
}

const ref_operator ref_transpose = {
    .name = "Transpose",
    .about = "The axes in another order",
    REF_MOVES_DATA,
    .inputs = {{"data", "Any shape", REF_LIKE_FIRST, 0}},
    .attributes = (const ref_attribute_spec *const[]){&perm, NULL},
    .infer = infer_view,
    .resolve = resolve_transpose,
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
    .resolve = resolve_slice,
    .conform = conform_slice,
    .compute = compute_view,
    .detail = &(viewer *const){sliced},
};

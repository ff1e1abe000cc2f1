/* Expand and Tile: the input repeated. */
#include "ref/ops/block.h"
#include "ref/ops/broadcast.h"

static bool infer_expand(ref_problem *problem, ref_error *error) {
    const ref_attribute *shape = ref_attribute_of(problem, "shape");
    problem->output.rank = shape->count;
    memcpy(problem->output.shape, shape->ints, shape->count * sizeof *shape->ints);
    return ref_broadcast_shape(&problem->output, &problem->inputs[0], error);
}

static bool compute_expand(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                           ref_result *results) {
    const ref_view view = ref_broadcast_view(&problem->inputs[0], &problem->output);
    return ref_block_copy(ctx, &view, block, results);
}

static void conform_expand(ref_problem *problem, const ref_draw *draw) {
    ref_view whole = problem->inputs[0];
    ref_draw_broadcast(problem, 0, &whole, draw);
    for (int axis = 0; axis < whole.rank; axis++) {
        whole.shape[axis] =
            ref_draw_percent(draw, "left to the input", axis, 15) ? 1 : whole.shape[axis];
    }
    ref_set_ints(problem, "shape", whole.rank, whole.shape);
}

static bool infer_tile(ref_problem *problem, ref_error *error) {
    ref_infer_same_shape(problem, error);
    for (int axis = 0; axis < problem->output.rank; axis++) {
        const int64_t factors[] = {problem->output.shape[axis],
                                   ref_int_at(problem, "repeats", axis)};
        if (!ref_shape_fits(2, factors)) {
            return ref_refuse(error, "repeats", "the output has over 2^48 elements");
        }
        problem->output.shape[axis] *= factors[1];
    }
    return true;
}

static bool compute_tile(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                         ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    int64_t index[PLUMB_MAX_RANK];
    int64_t source[PLUMB_MAX_RANK] = {0};
    for (bool more = ref_box_first(block, index); more; more = ref_box_next(block, index)) {
        for (int axis = 0; axis < x->rank; axis++) {
            source[axis] = index[axis] % x->shape[axis];
        }
        *results++ = ref_exact(ref_read_at(ctx, x, source));
    }
    return true;
}

static void conform_tile(ref_problem *problem, const ref_draw *draw) {
    int64_t counts[PLUMB_MAX_RANK];
    for (int axis = 0; axis < problem->inputs[0].rank; axis++) {
        counts[axis] =
            ref_draw_percent(draw, "once", axis, 50) ? 1 : ref_draw_extent(draw, "repeats", axis);
    }
    ref_set_ints(problem, "repeats", problem->inputs[0].rank, counts);
}

static const ref_attribute_spec shape = {"shape",
                                         REF_INTS,
                                         "Broadcast with the input's shape",
                                         REF_REQUIRED,
                                         .length = REF_PER_OUTPUT_AXIS,
                                         REF_AT_LEAST(0),
                                         .onnx_input = 1};
static const ref_attribute_spec repeats = {"repeats",
                                           REF_INTS,
                                           "The copies along each axis",
                                           REF_REQUIRED,
                                           .length = REF_PER_AXIS,
                                           REF_AT_LEAST(0),
                                           .onnx_input = 1};

const ref_operator ref_expand = {
    .name = "Expand",
    .about = "The input broadcast to a shape",
    REF_MOVES_DATA,
    .inputs = {{"input", "Any shape", REF_LIKE_FIRST, 0}},
    REF_ATTRIBUTES(&shape),
    .infer = infer_expand,
    .conform = conform_expand,
    .compute = compute_expand,
};

const ref_operator ref_tile = {
    .name = "Tile",
    .about = "Copies of the input, side by side along each axis",
    REF_MOVES_DATA,
    .inputs = {{"input", "Any shape", REF_LIKE_FIRST, 0}},
    REF_ATTRIBUTES(&repeats),
    .infer = infer_tile,
    .conform = conform_tile,
    .compute = compute_tile,
};

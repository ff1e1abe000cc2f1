/* Reshape: the same row-major sequence in another shape. */
#include <inttypes.h>

#include "ref/ops/block.h"

#define SHAPE_RULE "shape is too large, or negative beyond a single -1"

static bool infer(ref_problem *problem, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    const ref_attribute *shape = ref_attribute_of(problem, "shape");
    ref_view *output = &problem->output;
    output->rank = shape->count;
    int inferred = -1;
    for (int axis = 0; axis < shape->count; axis++) {
        const bool copied = shape->ints[axis] == 0 && !ref_int(problem, "allowzero");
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
        return ref_refuse(error, "shape", SHAPE_RULE);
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
static void read_run(const ref_context *ctx, const ref_view *x, int64_t position, int64_t count,
                     ref_result *results) {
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
        ref_read_line(ctx, x, index, last, length, values, 1);
        for (int64_t i = 0; i < length; i++) {
            results[done++] = ref_exact(values[i]);
        }
        index[last] += length - 1;
    }
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const ref_box whole = ref_view_box(&problem->output);
    ref_box rows = *block;
    int64_t length = 1;
    if (block->rank > 0) {
        length = block->shape[block->rank - 1];
        rows.shape[block->rank - 1] = 1;
    }
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&rows, index); more; more = ref_box_next(&rows, index)) {
        read_run(ctx, &problem->inputs[0], ref_box_position(&whole, index), length, results);
        results += length;
    }
    return true;
}

static const ref_attribute_spec new_shape = {"shape",
                                             REF_INTS,
                                             "One -1 is inferred, and 0 copies an extent",
                                             REF_REQUIRED,
                                             .length = REF_PER_OUTPUT_AXIS,
                                             REF_AT_LEAST(-1),
                                             .refusal = SHAPE_RULE,
                                             .onnx_input = 1};
static const ref_attribute_spec allowzero = {"allowzero", REF_FLAG, "A 0 in shape means 0",
                                             REF_DEFAULT(0)};

/* Deals the factors of the input's extents out to the new axes. */
static void conform(ref_problem *problem, const ref_draw *draw) {
    const ref_view *x = &problem->inputs[0];
    const int rank = ref_attribute_of(problem, "shape")->count;
    int64_t shape[PLUMB_MAX_RANK] = {0};
    for (int axis = 0; axis < rank; axis++) {
        shape[axis] = 1;
    }
    for (int axis = 0, dealt = 0; rank > 0 && axis < x->rank; axis++) {
        int64_t rest = x->shape[axis];
        for (int64_t factor = 2; factor <= 3; factor++) {
            for (; rest > 0 && rest % factor == 0; rest /= factor) {
                shape[ref_draw_below(draw, "factor to", dealt++, rank)] *= factor;
            }
        }
        shape[ref_draw_below(draw, "factor to", dealt++, rank)] *= rest;
    }
    for (int axis = 0; !ref_int(problem, "allowzero") && axis < ref_min(rank, x->rank); axis++) {
        const bool copied = shape[axis] == x->shape[axis] && ref_draw_percent(draw, "0", axis, 50);
        shape[axis] = copied ? 0 : shape[axis];
    }
    if (rank > 0 && ref_draw_percent(draw, "infers", 0, 30)) {
        shape[ref_draw_below(draw, "inferred", 0, rank)] = -1;
    }
    ref_set_ints(problem, "shape", rank, shape);
}

const ref_operator ref_reshape = {
    .name = "Reshape",
    .about = "The same row-major sequence in another shape",
    REF_MOVES_DATA,
    .inputs = {{"data", "Any shape", REF_LIKE_FIRST, 0}},
    .attributes = (const ref_attribute_spec *const[]){&new_shape, &allowzero, NULL},
    .infer = infer,
    .conform = conform,
    .compute = compute,
};

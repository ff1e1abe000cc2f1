/* Concat: the inputs one after another along an axis. */
#include <string.h>

#include "ref/ops/block.h"

static bool infer(ref_problem *problem, ref_error *error) {
    ref_view *output = &problem->output;
    const int joined = ref_axis(problem, "axis");
    ref_infer_same_shape(problem, error);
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

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    const int joined = ref_axis(problem, "axis");
    /* The block in the coordinates of each input in turn. */
    ref_box shifted = *block;
    double values[REF_LINE];
    for (int input = 0; input < problem->input_count; input++) {
        const ref_view *part = &problem->inputs[input];
        plumb_region whole = {0};
        memcpy(whole.shape, part->shape, sizeof whole.shape);
        const ref_box overlap = ref_box_cut(&shifted, &whole);
        for (ref_lines line = ref_lines_of(part, &overlap); line.count > 0; ref_lines_next(&line)) {
            ref_result *first = results + ref_box_position(&shifted, line.index);
            const int64_t step = ref_box_step(block, line.axis);
            ref_read_line(ctx, part, line.index, line.axis, line.count, values, 1);
            for (int64_t i = 0; i < line.count; i++) {
                first[i * step] = ref_exact(values[i]);
            }
        }
        shifted.start[joined] -= part->shape[joined];
    }
    return true;
}

static const ref_attribute_spec joined_axis = {"axis", REF_INT, "The axis to join along",
                                               REF_REQUIRED, .values = REF_AXIS};

static void conform(ref_problem *problem, const ref_draw *draw) {
    for (int input = 1; input < problem->input_count; input++) {
        problem->inputs[input].shape[ref_axis(problem, "axis")] =
            ref_draw_extent(draw, "joined", input);
    }
}

const ref_operator ref_concat = {
    .name = "Concat",
    .about = "The inputs joined along an axis",
    REF_MOVES_DATA,
    .inputs = {{"inputs", "One or more, alike on the other axes", REF_LIKE_FIRST, REF_VARIADIC}},
    .attributes = (const ref_attribute_spec *const[]){&joined_axis, NULL},
    .infer = infer,
    .conform = conform,
    .compute = compute,
};

/* Split: the input cut along an axis, with each part an output. */
#include <inttypes.h>

#include "ref/ops/block.h"

static int stated_count(const ref_problem *problem) {
    const ref_attribute *split = ref_attribute_of(problem, "split");
    return split ? split->count
                 : (int)ref_min(ref_int(problem, "num_outputs"), (int64_t)REF_MAX_LIST);
}

static int part_count(const ref_problem *problem) {
    return stated_count(problem) > 0 ? stated_count(problem) : 1 + problem->later_output_count;
}

/* Equal parts are rounded up, and the last takes what is left. */
static int64_t part_length(const ref_problem *problem, int part) {
    const int64_t extent = problem->inputs[0].shape[ref_axis(problem, "axis")];
    const int count = part_count(problem);
    const int64_t usual = ref_ceil_div(extent, count);
    if (ref_attribute_of(problem, "split")) {
        return ref_int_at(problem, "split", part);
    }
    return part < count - 1 ? usual : extent - usual * (count - 1);
}

static bool infer(ref_problem *problem, ref_error *error) {
    const int axis = ref_axis(problem, "axis");
    const int64_t extent = problem->inputs[0].shape[axis];
    const int count = part_count(problem);
    if (ref_attribute_of(problem, "split") && ref_attribute_of(problem, "num_outputs")) {
        return ref_refuse(error, "split", "Split takes split or num_outputs, not both");
    }
    if (count > REF_MAX_OUTPUTS) {
        return ref_refuse(error, "split", "a problem has at most %d outputs", REF_MAX_OUTPUTS);
    }
    if (problem->later_output_count >= count) {
        return ref_refuse(error, "outputs", "%d outputs are stated, but the parts are only %d",
                          problem->later_output_count + 1, count);
    }
    int64_t total = 0;
    for (int part = 0; part < count; part++) {
        const int64_t length = part_length(problem, part);
        if (length < 0) {
            return ref_refuse(error, "num_outputs",
                              "%" PRId64 " elements leave nothing for the last of %d parts", extent,
                              count);
        }
        problem->outputs[part].rank = problem->inputs[0].rank;
        memcpy(problem->outputs[part].shape, problem->inputs[0].shape,
               sizeof problem->output.shape);
        problem->outputs[part].shape[axis] = length;
        total += length;
    }
    /* The text lets the last part be smaller, and runtimes do not let it be empty. */
    problem->disputed = !ref_attribute_of(problem, "split") && part_length(problem, count - 1) == 0;
    return total == extent ||
           ref_refuse(error, "split", "the parts add up to %" PRId64 ", but the axis has %" PRId64,
                      total, extent);
}

static void resolve(ref_problem *problem) {
    int64_t lengths[REF_MAX_OUTPUTS];
    const int count = part_count(problem);
    for (int part = 0; part < count; part++) {
        lengths[part] = part_length(problem, part);
    }
    ref_drop_attribute(problem, "num_outputs");
    ref_set_ints(problem, "split", count, lengths);
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    ref_box source = *block;
    for (int part = 0; part < ctx->declared.output; part++) {
        source.start[ref_axis(problem, "axis")] += part_length(problem, part);
    }
    return ref_block_copy(ctx, &problem->inputs[0], &source, results);
}

static void conform(ref_problem *problem, const ref_draw *draw) {
    int64_t *extent = &problem->inputs[0].shape[ref_axis(problem, "axis")];
    const int64_t count =
        1 + ref_draw_below(draw, "parts", 0,
                           ref_draw_percent(draw, "few parts", 0, 80) ? 3 : REF_MAX_OUTPUTS);
    problem->later_output_count = (int)count - 1;
    for (int part = 0; part < REF_MAX_OUTPUTS; part++) {
        problem->outputs[part].present = part < count;
    }
    ref_drop_attribute(problem, "split");
    ref_drop_attribute(problem, "num_outputs");
    if (ref_draw_percent(draw, "equal parts", 0, 40)) {
        ref_set_ints(problem, "num_outputs", 1, &count);
        return;
    }
    int64_t lengths[REF_MAX_OUTPUTS] = {*extent};
    for (int part = 1; part < count; part++) {
        lengths[part] = ref_draw_extent(draw, "part", part);
        *extent += lengths[part];
    }
    ref_set_ints(problem, "split", (int)count, lengths);
}

static const ref_attribute_spec axis_spec = {"axis", REF_INT, "The axis to cut", REF_DEFAULT(0),
                                             .values = REF_AXIS};
static const ref_attribute_spec lengths_spec = {
    "split",         REF_INTS,       "The extent of each part", REF_IF_ABSENT("equal parts"),
    REF_AT_LEAST(0), .onnx_input = 1};
static const ref_attribute_spec count_spec = {
    "num_outputs", REF_INT, "Instead, the number of equal parts",
    REF_IF_ABSENT("that of the outputs"), REF_BETWEEN(1, REF_MAX_OUTPUTS)};

const ref_operator ref_split = {
    .name = "Split",
    .about = "The input cut into parts along an axis",
    REF_MOVES_DATA,
    .inputs = {{"input", "Rank 1 or more", REF_LIKE_FIRST, 0}},
    .later_outputs = {{"parts", "Up to 7 more", REF_LIKE_FIRST, REF_VARIADIC | REF_OPTIONAL}},
    REF_ATTRIBUTES(&axis_spec, &lengths_spec, &count_spec),
    .infer = infer,
    .output_count = stated_count,
    .resolve = resolve,
    .conform = conform,
    .compute = compute,
};

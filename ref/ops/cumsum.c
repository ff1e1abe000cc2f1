/* CumSum: each output is the sum of the elements up to it along an axis. */
#include "ref/ops/block.h"
#include "ref/ops/running_sum.h"

static bool infer(ref_problem *problem, ref_error *error) {
    problem->terms = ref_max(problem->inputs[0].shape[ref_axis(problem, "axis")], 1);
    problem->shares_reads = true;
    return ref_infer_same_shape(problem, error);
}

/* Later outputs inherit the errors of earlier ones, so the aggregate check cannot average them. */
static ref_result total_of(const ref_context *ctx, const ref_view *x,
                           const ref_running_sum *terms) {
    if (terms->sum.count <= 1) {
        return ref_exact(terms->sum.total + terms->sum.not_finite);
    }
    const ref_result total = ref_sum_result(ctx, &terms->sum, x->grain);
    return total.bound == 0 ? total : ref_running_total(ctx, terms, x->shuffled);
}

static void sum_line(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                     const int64_t *line, ref_result *results) {
    const ref_view *x = &problem->inputs[0];
    const int axis = ref_axis(problem, "axis");
    const bool reverse = ref_int(problem, "reverse");
    const bool exclusive = ref_int(problem, "exclusive");
    const int64_t start = block->start[axis];
    const int64_t end = start + block->shape[axis];
    const int64_t step = ref_box_step(block, axis);
    const int64_t length = reverse ? x->shape[axis] - start : end;
    ref_running_sum terms = {.sum.without_factors = true};
    int64_t index[PLUMB_MAX_RANK];
    double values[REF_LINE];
    memcpy(index, line, x->rank * sizeof *index);
    for (int64_t done = 0; done < length; done += REF_LINE) {
        const int64_t count = ref_min(length - done, REF_LINE);
        index[axis] = reverse ? x->shape[axis] - done - count : done;
        ref_read_line(ctx, x, index, axis, count, values, 1);
        for (int64_t turn = 0; turn < count; turn++) {
            const int64_t i = reverse ? count - 1 - turn : turn;
            const int64_t at = index[axis] + i;
            const ref_running_sum before = terms;
            ref_running_add(ctx, &terms, ref_exact(values[i]));
            if (at >= start && at < end) {
                results[(at - start) * step] = total_of(ctx, x, exclusive ? &before : &terms);
            }
        }
    }
}

static bool compute(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                    ref_result *results) {
    ref_box lines = *block;
    lines.shape[ref_axis(problem, "axis")] = 1;
    int64_t line[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&lines, line); more; more = ref_box_next(&lines, line)) {
        sum_line(ctx, problem, block, line, results + ref_box_position(block, line));
    }
    return true;
}

static const ref_attribute_spec axis_spec = {
    "axis", REF_INT, "The axis to sum along", REF_REQUIRED, .values = REF_AXIS, .onnx_input = 1};
static const ref_attribute_spec exclusive_spec = {
    "exclusive", REF_FLAG, "An element is left out of its own sum", REF_DEFAULT(0)};
static const ref_attribute_spec reverse_spec = {"reverse", REF_FLAG, "Sum from the end",
                                                REF_DEFAULT(0)};

const ref_operator ref_cum_sum = {
    .name = "CumSum",
    .about = "The running sum along an axis",
    .dtypes = REF_FLOATING | REF_INDICES,
    .inputs = {{"x", "Rank 1 or more", REF_LIKE_FIRST, 0}},
    REF_ATTRIBUTES(&axis_spec, &exclusive_spec, &reverse_spec),
    .infer = infer,
    .compute = compute,
};

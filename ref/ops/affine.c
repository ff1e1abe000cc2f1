#include "ref/ops/affine.h"

#include <inttypes.h>
#include <stdlib.h>

#include "ref/ops/block.h"
#include "ref/ops/propagate.h"

const ref_attribute_spec ref_epsilon = {"epsilon", REF_FLOAT, "Added under the square root",
                                        REF_DEFAULT(1e-5), .positive_in_use = true};

double ref_epsilon_of(const ref_problem *problem) {
    return ref_float(problem, "epsilon");
}

ref_result ref_deviation(const ref_context *ctx, ref_result variance, double epsilon) {
    return ref_sqrt(ctx, ref_plus(ctx, variance, ref_exact(epsilon)));
}

/* A kernel may fold the whole formula into x * a + (bias - mean * a). That rounds x * a once and
 * mean * a twice before they cancel. */
ref_result ref_standardize(const ref_context *ctx, ref_result x, ref_result mean,
                           ref_result deviation) {
    return ref_over(ctx,
                    ref_minus(ctx, ref_with_roundings(ctx, x, 1), ref_with_roundings(ctx, mean, 2)),
                    deviation);
}

bool ref_scale_and_shift(const ref_context *ctx, const ref_view *scale, const ref_view *bias,
                         const ref_box *block, ref_result *results) {
    const int64_t count = ref_box_count(block);
    double *values = ref_block_values(ctx, scale, block);
    if (!values) {
        return false;
    }
    for (int64_t i = 0; i < count; i++) {
        if (isinf(results[i].bound)) {
            results[i] = ref_open(results[i].value * values[i]);
            continue;
        }
        results[i] = ref_times(ctx, results[i], ref_exact(values[i]));
        /* Under an infinite factor, the two halves of the folded form may cancel. */
        if (isinf(results[i].value) && !isfinite(values[i]) && ref_chooses(ctx, REF_FOLDS_FACTOR)) {
            results[i] = ref_exact(NAN);
        }
    }
    if (bias->present) {
        ref_read_box(ctx, bias, block, values);
        for (int64_t i = 0; i < count; i++) {
            /* The folded form rounds the bias too. */
            results[i] =
                isinf(results[i].bound)
                    ? ref_open(results[i].value + values[i])
                    : ref_plus(ctx, results[i], ref_with_roundings(ctx, ref_exact(values[i]), 1));
        }
    }
    free(values);
    return true;
}

static int64_t channels_of(const ref_problem *problem) {
    return problem->inputs[0].rank > 1 ? problem->inputs[0].shape[1] : 1;
}

void ref_conform_channel_parameters(ref_problem *problem, const ref_draw *draw) {
    (void)draw;
    for (int input = 1; input < problem->input_count; input++) {
        problem->inputs[input].rank = 1;
        problem->inputs[input].shape[0] = channels_of(problem);
    }
}

bool ref_check_channel_parameters(const ref_problem *problem, ref_error *error) {
    const int64_t channels = channels_of(problem);
    for (int input = 1; input < problem->input_count; input++) {
        if (problem->inputs[input].rank != 1 || problem->inputs[input].shape[0] != channels) {
            return ref_refuse(error, "inputs", "%s must have the shape [%" PRId64 "]",
                              problem->op->inputs[input].name, channels);
        }
    }
    return true;
}

ref_view ref_channel_view(const ref_problem *problem, int input) {
    const ref_view *x = &problem->inputs[0];
    ref_view view = problem->inputs[input];
    view.rank = x->rank;
    for (int axis = 0; axis < x->rank; axis++) {
        view.shape[axis] = x->shape[axis];
        view.strides[axis] = axis == 1 ? problem->inputs[input].strides[0] : 0;
    }
    return view;
}

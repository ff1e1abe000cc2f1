/* BatchNormalization for inference: the mean and variance of each channel are inputs. */
#include <stdlib.h>

#include "ref/ops/affine.h"
#include "ref/ops/block.h"
#include "ref/ops/domain.h"

enum { X, SCALE, BIAS, MEAN, VARIANCE };

static bool infer(ref_problem *problem, ref_error *error) {
    if (problem->inputs[X].rank == 0) {
        return ref_refuse(error, "inputs", "X cannot be a scalar");
    }
    return ref_check_channel_parameters(problem, error) && ref_infer_same_shape(problem, error);
}

static bool apply(const ref_context *ctx, const ref_problem *problem, const ref_box *block,
                  ref_result *results) {
    const ref_view scale = ref_channel_view(problem, SCALE);
    const ref_view bias = ref_channel_view(problem, BIAS);
    const ref_view mean = ref_channel_view(problem, MEAN);
    const ref_view variance = ref_channel_view(problem, VARIANCE);
    const double epsilon = ref_epsilon_of(problem);
    const int64_t count = ref_box_count(block);
    double *means = ref_block_values(ctx, &mean, block);
    double *variances = ref_block_values(ctx, &variance, block);
    const bool ok = means && variances;
    for (int64_t i = 0; ok && i < count; i++) {
        results[i] = ref_standardize(ctx, results[i], ref_exact(means[i]),
                                     ref_deviation(ctx, ref_exact(variances[i]), epsilon));
    }
    free(means);
    free(variances);
    return ok && ref_scale_and_shift(ctx, &scale, &bias, block, results);
}

static void fit(const ref_problem *problem, int input, ref_range *range) {
    if (input == VARIANCE) {
        ref_range_make_positive(range, 1.0 / 64);
    } else if (input == X) {
        /* The parameters multiply it by 16 at most. */
        ref_range_shrink(range, ref_largest_output(problem) / 32);
    }
}

static const ref_attribute_spec momentum = {"momentum", REF_FLOAT, "Has no effect on inference",
                                            REF_DEFAULT(0.9)};
static const ref_attribute_spec training_mode = {
    "training_mode", REF_FLAG,          "Only 0",
    REF_DEFAULT(0),  REF_BETWEEN(0, 0), .refusal = "training_mode is not implemented"};

const ref_operator ref_batch_normalization = {
    .name = "BatchNormalization",
    .about = "Each channel standardised by a given mean and variance, then scaled and shifted",
    .dtypes = REF_FLOATING,
    .flags = REF_POINTWISE | REF_AFFINE,
    .inputs = {{"X", "[N, C, spatial...], or [N] for one channel", REF_LIKE_FIRST, 0},
               {"scale", "[C]", REF_REAL, REF_PARAMETER},
               {"B", "[C]", REF_REAL, REF_PARAMETER},
               {"input_mean", "[C]", REF_REAL, REF_PARAMETER},
               {"input_var", "[C]", REF_REAL, REF_PARAMETER}},
    .attributes =
        (const ref_attribute_spec *const[]){&ref_epsilon, &momentum, &training_mode, NULL},
    .infer = infer,
    .conform = ref_conform_channel_parameters,
    .compute = ref_read_and_apply,
    .apply = apply,
    .fit = fit,
};

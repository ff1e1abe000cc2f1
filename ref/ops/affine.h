/* What the batch, instance and layer normalisations share:
 * (x - mean) / sqrt(variance + epsilon) * scale + bias. */
#ifndef REF_OPS_AFFINE_H
#define REF_OPS_AFFINE_H

#include "ref/operator.h"

extern const ref_attribute_spec ref_epsilon;

double ref_epsilon_of(const ref_problem *problem);

ref_result ref_deviation(const ref_context *ctx, ref_result variance, double epsilon);
ref_result ref_standardize(const ref_context *ctx, ref_result x, ref_result mean,
                           ref_result deviation);

/* The views have the output's shape, and `bias` may be absent. False means no memory. */
bool ref_scale_and_shift(const ref_context *ctx, const ref_view *scale, const ref_view *bias,
                         const ref_box *block, ref_result *results);

/* Refuses any input after the first that has not one element for each channel. */
bool ref_check_channel_parameters(const ref_problem *problem, ref_error *error);
void ref_conform_channel_parameters(ref_problem *problem, const ref_draw *draw);

/* Such an input, seen with the shape of the first. */
ref_view ref_channel_view(const ref_problem *problem, int input);

#endif

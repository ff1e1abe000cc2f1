/* Conv and ConvTranspose, reduced to plain convolutions over strided views. */
#ifndef OPT_CONV_PHASE_H
#define OPT_CONV_PHASE_H

#include "opt/core/sliding.h"
#include "opt/gemm/epilogue.h"

/* A product of two codes is below 2^16, so f32 sums this many exactly, as s32 would. That lets the
 * depthwise paths have one loop for every type. */
#define OPT_DEPTHWISE_MOST_TAPS 256

/* The tensors are volumes. The bias's other axes than the channels have a stride of 0. */
typedef struct {
    opt_tensor input, weights, bias, output;
    opt_box region;
    opt_sliding sliding;
    bool transposed;
    int64_t group_inputs, group_outputs; /* The channels of one group. */
    opt_epilogue epilogue;
} opt_convolution;

/* A plain convolution that computes part of the region.
 *
 * Conv has one phase. ConvTranspose has one for each offset within its strides: the outputs that
 * are a whole number of strides apart meet the same taps, so no product with an inserted zero is
 * ever computed. The views keep all their channels. A kernel may be empty, and pads negative. */
typedef struct {
    opt_view input, weights, bias, output;
    opt_sliding sliding;
} opt_conv_phase;

/* The number of phases, and the largest extents among them. The region is not empty. */
typedef struct {
    int64_t phases;
    int64_t outputs[OPT_SPATIAL_AXES];
    int64_t taps;
} opt_conv_extents;

opt_conv_extents opt_conv_measure(const opt_convolution *conv);

opt_conv_phase opt_conv_phase_at(const opt_convolution *conv, const opt_call *call, int64_t index);

#endif

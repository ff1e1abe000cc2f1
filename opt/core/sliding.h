/* The geometry of a window that slides over the spatial axes, for convolution and pooling. */
#ifndef OPT_CORE_SLIDING_H
#define OPT_CORE_SLIDING_H

#include "opt/core/operator.h"

#define OPT_SPATIAL_AXES 3

/* The axes of a volume: a tensor seen with three spatial axes. */
enum { OPT_BATCH, OPT_CHANNEL, OPT_DEPTH, OPT_HEIGHT, OPT_WIDTH, OPT_VOLUME_RANK };

/* Tap t of output o reads input o * stride + t * dilation - pad_begin. In a transposed window,
 * input and output swap roles in that formula. */
typedef struct {
    int64_t input, output;
    int64_t kernel, stride, dilation;
    int64_t pad_begin, pad_end; /* May be negative. */
} opt_sliding_axis;

/* Depth, height and width. A problem with fewer spatial axes has leading ones of extent 1. */
typedef struct {
    opt_sliding_axis axes[OPT_SPATIAL_AXES];
} opt_sliding;

/* Reads kernel_shape, strides, dilations, pads, auto_pad and ceil_mode, for input 0, and checks
 * the stated output against the result and `output_channels`. `kernel` holds the weights' spatial
 * extents, or is NULL if kernel_shape alone gives them. */
plumb_status opt_sliding_configure(opt_sliding *sliding, const opt_setup *setup,
                                   const int64_t *kernel, int64_t output_channels);

/* The same for ConvTranspose, with output_padding and output_shape in place of ceil_mode. */
plumb_status opt_sliding_configure_transposed(opt_sliding *sliding, const opt_setup *setup,
                                              const int64_t *kernel, int64_t output_channels);

static inline opt_tensor opt_tensor_as_volume(const opt_tensor *tensor) {
    return opt_tensor_unsqueeze(tensor, OPT_DEPTH, OPT_VOLUME_RANK - tensor->rank);
}

static inline opt_box opt_box_as_volume(const opt_box *box) {
    return opt_box_unsqueeze(box, OPT_DEPTH, OPT_VOLUME_RANK - box->rank);
}

/* The input that a tap of an output reads. It may lie outside the tensor. */
static inline int64_t opt_sliding_input(const opt_sliding_axis *axis, int64_t output, int64_t tap) {
    return output * axis->stride + tap * axis->dilation - axis->pad_begin;
}

/* How many inputs a window spans. It may be OPT_OVERFLOW until the axis is configured. */
static inline int64_t opt_sliding_reach(const opt_sliding_axis *axis) {
    return opt_size_add(opt_size_mul(axis->kernel - 1, axis->dilation), 1);
}

/* From the first input that these outputs read to the last, padding included. */
static inline opt_range opt_sliding_span(const opt_sliding_axis *axis, opt_range outputs) {
    return (opt_range){opt_sliding_input(axis, outputs.begin, 0),
                       opt_sliding_input(axis, outputs.end - 1, axis->kernel - 1) + 1};
}

/* Whether no tap of any output falls in the padding. */
static inline bool opt_sliding_stays_inside(const opt_sliding_axis *axis) {
    return axis->pad_begin <= 0 &&
           opt_sliding_input(axis, axis->output - 1, axis->kernel - 1) < axis->input;
}

/* The i in `candidates` for which origin + i * step lies in [0, extent). */
static inline opt_range opt_steps_inside(int64_t origin, int64_t step, int64_t extent,
                                         opt_range candidates) {
    if (step == 1) {
        return opt_range_within(-origin, extent - origin, candidates);
    }
    return opt_range_within(opt_ceil_div(-origin, step), opt_ceil_div(extent - origin, step),
                            candidates);
}

/* The taps of one output that fall inside the input. */
static inline opt_range opt_sliding_taps(const opt_sliding_axis *axis, int64_t output) {
    return opt_steps_inside(opt_sliding_input(axis, output, 0), axis->dilation, axis->input,
                            (opt_range){0, axis->kernel});
}

/* Those of `outputs` for which one tap falls inside the input. */
static inline opt_range opt_sliding_outputs(const opt_sliding_axis *axis, int64_t tap,
                                            opt_range outputs) {
    return opt_steps_inside(opt_sliding_input(axis, 0, tap), axis->stride, axis->input, outputs);
}

#endif

/* ONNX's attributes with their defaults, negative axes and padding rules worked out. A library that
 * takes no output shape would write astray if given a wrong one, so this checks the shapes too. */
#ifndef ADAPTERS_COMMON_GEOMETRY_H
#define ADAPTERS_COMMON_GEOMETRY_H

#include "adapters/common/tensor.h"

#ifdef __cplusplus
extern "C" {
#endif

#define MOST_SPATIAL 3

typedef struct {
    int64_t kernel, stride, dilation, before, after;
    /* What a pool's last window needs past the padding, or what a ConvTranspose adds there. */
    int64_t extra;
} window_axis;

typedef struct {
    int rank; /* Of the output, as it should be. */
    int64_t shape[PLUMB_MAX_RANK];

    int spatial;
    window_axis window[MOST_SPATIAL];
    int64_t groups;
    double low, high; /* A fused clamp, or the limits of Clip or Relu. */

    int axis;
    bool reduced[PLUMB_MAX_RANK];
    int order[PLUMB_MAX_RANK];                             /* Transpose. */
    int64_t before[PLUMB_MAX_RANK], after[PLUMB_MAX_RANK]; /* Pad. */
    int64_t start[PLUMB_MAX_RANK], step[PLUMB_MAX_RANK];   /* Slice. */
    bool scales_by_extents; /* Resize: each factor is the ratio of the two extents. */
} geometry;

plumb_status geometry_of(const request *job, geometry *shape, plumb_message *message);

/* The output of a reduction, with its reduced axes kept. */
plumb_tensor with_kept_axes(const request *job, const geometry *shape);

/* Whether every measure of the window, and every step of a slice, fits an int32_t. */
bool has_short_steps(const geometry *shape);

/* The rules of the operators that slide a window, for geometry_of. */
bool convolution_rule(const request *job, geometry *shape);
bool pool_rule(const request *job, geometry *shape);

#ifdef __cplusplus
}
#endif

#endif

/* A problem's resolved attributes, arranged by axis as libraries take them. */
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
    int spatial;
    window_axis window[MOST_SPATIAL];
    int64_t groups;
    double low,
        high; /* A fused clamp, or the limits of a Clip or Relu, which may be the only step. */

    int axis;
    bool reduced[PLUMB_MAX_RANK];
    int order[PLUMB_MAX_RANK];                             /* Transpose. */
    int64_t before[PLUMB_MAX_RANK], after[PLUMB_MAX_RANK]; /* Pad. */
    int64_t start[PLUMB_MAX_RANK], step[PLUMB_MAX_RANK];   /* Slice. */
    bool is_plain_resize; /* Nearest or linear, without antialias, by the ratio of the two extents.
                           */
} geometry;

/* A library that takes no output shape would write astray if given a wrong one. So this refuses an
 * invalid problem, on the harness's word, and the library never sees it. */
plumb_status geometry_of(const request *job, geometry *shape, plumb_message *message);

/* Whether its one step is a Relu or a Clip, which a library's fused clamp can stand for. */
bool has_only_limiting_step(const request *job);

/* The output of a reduction, with its reduced axes kept. */
plumb_tensor with_kept_axes(const request *job, const geometry *shape);

/* Whether every measure of the window, and every step of a slice, fits an int32_t. */
bool has_short_steps(const geometry *shape);

#ifdef __cplusplus
}
#endif

#endif

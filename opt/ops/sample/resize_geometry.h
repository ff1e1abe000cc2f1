/* Where the elements of a resized tensor lie in the input. */
#ifndef OPT_OPS_SAMPLE_RESIZE_GEOMETRY_H
#define OPT_OPS_SAMPLE_RESIZE_GEOMETRY_H

#include "opt/core/operator.h"

/* Output x lies at x * step + origin. Doubles keep that right on axes longer than 2^24. */
typedef struct {
    int64_t extent; /* Of the input. */
    double step, origin;
    double scale;
    opt_range inside; /* The outputs that are not extrapolated. */
} opt_resize_axis;

typedef enum { OPT_NEAREST, OPT_LINEAR, OPT_CUBIC } opt_resize_mode;

typedef struct {
    opt_resize_mode mode;
    bool antialias, excludes_outside, crops;
    double cubic_a;
    float extrapolated;
    int rounding;
    unsigned resized_axes;
    opt_resize_axis axes[PLUMB_MAX_RANK];
} opt_resize_geometry;

/* Reads all of Resize's attributes, and checks the output's shape. */
plumb_status opt_resize_geometry_configure(opt_resize_geometry *self, const opt_setup *setup);

/* The output is element `low`, moved toward the next by `weight`. A weight of 0 needs no next. */
typedef struct {
    int64_t low;
    float weight;
} opt_resize_sample;

opt_resize_sample opt_resize_sample_at(const opt_resize_geometry *self, int axis, int64_t output);

#endif

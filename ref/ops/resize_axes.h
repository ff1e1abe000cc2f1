/* The shape rules of Resize: what its attributes make of each axis. */
#ifndef REF_OPS_RESIZE_AXES_H
#define REF_OPS_RESIZE_AXES_H

#include "ref/operator.h"
#include "ref/ops/blend.h"

enum { NEAREST, LINEAR, CUBIC };
enum { HALF_PIXEL, HALF_PIXEL_SYMMETRIC, PYTORCH_HALF_PIXEL, ALIGN_CORNERS, ASYMMETRIC, CROP };

/* Where input * scale is no whole number. ONNX's reference and tests keep the scale, and its text
 * takes the ratio of the two extents. The reference also gives pytorch_half_pixel's rule for one
 * output only to a length of exactly 1. */
enum { STATED_SCALE, RATIO_OF_EXTENTS, UNROUNDED_THROUGHOUT };

#define SCALE_RULE "a scale must be positive, and leave at most 2^48 elements"

typedef struct {
    int64_t input, output;
    double scale;
    double length;   /* input * scale, which `output` rounds. */
    bool disputed;   /* Floating point, as releases of ONNX use it, gives another `output`. */
    double from, to; /* The part of the input that tf_crop_and_resize takes, as shares of it. */
} resized_axis;

bool ref_resize_axes_of(const ref_problem *problem, resized_axis *axes, ref_error *error);

bool ref_resize_is_cropped(const resized_axis *axis);

/* Whether weights come from a filter, and not just from the two neighbours of a point. */
bool ref_resize_is_filtered(const ref_problem *problem);

ref_filter ref_resize_filter_of(const ref_problem *problem);

/* Antialiasing widens the filter of a shrinking axis by the inverse of this. */
double ref_resize_narrowing_of(const ref_problem *problem, const resized_axis *axis);

/* A kernel blends along both axes of an image, though it may resize only one. */
bool ref_resize_is_blended(const ref_problem *problem, const resized_axis *axis, int number);

/* The points of align_corners do not depend on the scale, which then only widens the filter. */
resized_axis ref_resize_as_read(const ref_problem *problem, resized_axis axis, int reading);

bool ref_resize_infer(ref_problem *problem, ref_error *error);

#endif

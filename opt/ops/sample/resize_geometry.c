#include "opt/ops/sample/resize_geometry.h"

#include "opt/core/attributes.h"
#include "opt/core/checks.h"

#include <math.h>

static const char *const mode_names[] = {"nearest", "linear", "cubic", NULL};

enum { HALF_PIXEL, SYMMETRIC, PYTORCH, ALIGN_CORNERS, ASYMMETRIC, CROP };
static const char *const coordinate_names[] = {"half_pixel",
                                               "half_pixel_symmetric",
                                               "pytorch_half_pixel",
                                               "align_corners",
                                               "asymmetric",
                                               "tf_crop_and_resize",
                                               NULL};

enum { HALF_DOWN, HALF_UP, DOWN, UP };
static const char *const rounding_names[] = {"round_prefer_floor", "round_prefer_ceil", "floor",
                                             "ceil", NULL};

enum { STRETCH, NOT_LARGER, NOT_SMALLER };
static const char *const policy_names[] = {"stretch", "not_larger", "not_smaller", NULL};

/* Doubles count exactly up to here. */
#define LONGEST 0x1p53

/* The output's length on each axis, before and after it is rounded to an extent. */
typedef struct {
    double lengths[PLUMB_MAX_RANK];
    double extents[PLUMB_MAX_RANK];
} stated_size;

/* Holds the product of any two extents. */
typedef unsigned __int128 area;

static plumb_status read_scales(const opt_setup *setup, const opt_axis_list *list,
                                stated_size *size) {
    const plumb_attribute *scales = opt_attribute(setup, "scales");
    if (scales->count != list->count) {
        return opt_invalid(setup->message, "scales must hold %d values", list->count);
    }
    for (int i = 0; i < list->count; i++) {
        const float scale = (float)scales->floats[i];
        if (!(scale > 0)) {
            return opt_invalid(setup->message, "scales must be positive");
        }
        size->lengths[list->axes[i]] *= scale;
        size->extents[list->axes[i]] = floor(size->lengths[list->axes[i]]);
    }
    return PLUMB_OK;
}

static plumb_status read_sizes(const opt_setup *setup, const opt_axis_list *list,
                               stated_size *size) {
    int64_t sizes[PLUMB_MAX_RANK] = {0};
    int64_t inputs[PLUMB_MAX_RANK] = {0};
    int policy = STRETCH;
    int ruling = 0;
    OPT_TRY(opt_attribute_ints(setup, "sizes", list->count, 0, sizes));
    OPT_TRY(opt_attribute_choice(setup, "keep_aspect_ratio_policy", policy_names, &policy));
    for (int i = 0; i < list->count; i++) {
        inputs[i] = setup->node->inputs[0]->shape[list->axes[i]];
        if (inputs[i] == 0 && (sizes[i] > 0 || policy != STRETCH)) {
            return opt_invalid(setup->message, "an empty axis cannot be resized");
        }
        const area own = (area)sizes[i] * inputs[ruling];
        const area other = (area)sizes[ruling] * inputs[i];
        ruling = (policy == NOT_LARGER ? own < other : own > other) ? i : ruling;
    }
    for (int i = 0; i < list->count; i++) {
        const int axis = list->axes[i];
        size->lengths[axis] = size->extents[axis] = (double)sizes[i];
        if (policy != STRETCH) {
            /* In floating point, a length that ends in exactly a half may fall short of it. */
            const area scaled = (area)inputs[i] * sizes[ruling];
            const area whole = scaled / inputs[ruling];
            const area rest = scaled % inputs[ruling];
            size->lengths[axis] = (double)whole + (double)rest / (double)inputs[ruling];
            size->extents[axis] = (double)(whole + (2 * rest >= (area)inputs[ruling]));
        }
    }
    return PLUMB_OK;
}

static plumb_status read_size(const opt_setup *setup, stated_size *size) {
    const opt_tensor *input = setup->node->inputs[0];
    const bool has_scales = opt_attribute(setup, "scales") != NULL;
    opt_axis_list list;
    if (has_scales == (opt_attribute(setup, "sizes") != NULL)) {
        return opt_invalid(setup->message, "exactly one of scales and sizes is required");
    }
    for (int axis = 0; axis < input->rank; axis++) {
        size->lengths[axis] = size->extents[axis] = (double)input->shape[axis];
    }
    OPT_TRY(opt_attribute_axes(setup, "axes", input->rank, &list));
    OPT_TRY(has_scales ? read_scales(setup, &list, size) : read_sizes(setup, &list, size));
    int64_t shape[PLUMB_MAX_RANK] = {0};
    for (int axis = 0; axis < input->rank; axis++) {
        if (!(size->lengths[axis] < LONGEST)) {
            return opt_unsupported(setup->message, "a resized extent does not fit in 53 bits");
        }
        shape[axis] = (int64_t)size->extents[axis];
    }
    return opt_expect_output_shape(setup, input->rank, shape);
}

static opt_resize_axis place_axis(int coordinates, int64_t extent, double length, int64_t output) {
    const double step = (double)extent / length;
    opt_resize_axis axis = {extent, step, 0, length / (double)extent, {0, output}};
    if (output == 1 && (coordinates == ALIGN_CORNERS || coordinates == PYTORCH)) {
        axis.step = 0;
    } else if (coordinates == ALIGN_CORNERS) {
        axis.step = (double)(extent - 1) / (length - 1);
    } else if (coordinates == SYMMETRIC) {
        axis.origin = (step * (length - (double)output + 1) - 1) / 2;
    } else if (coordinates != ASYMMETRIC) {
        axis.origin = (step - 1) / 2;
    }
    return axis;
}

/* Maps the outputs to the part of the axis between two shares of it. */
static void crop_axis(opt_resize_axis *axis, double length, double from, double to) {
    /* Far more than the rounding of a double, and far less than that of the shares. */
    const double slack = 0x1p-40;
    const double last = (double)(axis->extent - 1);
    const double outputs = (double)axis->inside.end;
    axis->step = outputs > 1 ? (to - from) * last / (length - 1) : 0;
    axis->origin = (outputs > 1 ? from : (from + to) / 2) * last;
    const double low = -slack * last - axis->origin;
    const double high = (1 + slack) * last - axis->origin;
    if (axis->step == 0) {
        axis->inside.end = low <= 0 && high >= 0 ? axis->inside.end : 0;
        return;
    }
    const double begin = ceil((axis->step > 0 ? low : high) / axis->step);
    const double end = floor((axis->step > 0 ? high : low) / axis->step) + 1;
    axis->inside = opt_range_within((int64_t)fmin(fmax(begin, 0), outputs),
                                    (int64_t)fmin(fmax(end, 0), outputs), axis->inside);
}

static plumb_status read_crop(opt_resize_geometry *self, const opt_setup *setup,
                              const stated_size *size) {
    const plumb_attribute *roi = opt_attribute(setup, "roi");
    opt_axis_list list;
    OPT_TRY(opt_attribute_axes(setup, "axes", setup->node->output.rank, &list));
    if (roi && roi->count != 2 * (int64_t)list.count) {
        return opt_invalid(setup->message, "roi must hold %d values", 2 * list.count);
    }
    self->extrapolated = (float)opt_attribute_float(setup, "extrapolation_value", 0);
    for (int i = 0; i < list.count; i++) {
        const int axis = list.axes[i];
        const float from = roi ? (float)roi->floats[i] : 0;
        const float to = roi ? (float)roi->floats[list.count + i] : 1;
        if (!isfinite(from) || !isfinite(to)) {
            return opt_invalid(setup->message, "roi must be finite");
        }
        self->resized_axes |= from != 0 || to != 1 ? 1U << axis : 0;
        if (self->resized_axes >> axis & 1) {
            crop_axis(&self->axes[axis], size->lengths[axis], from, to);
        }
    }
    return PLUMB_OK;
}

plumb_status opt_resize_geometry_configure(opt_resize_geometry *self, const opt_setup *setup) {
    const opt_tensor *input = setup->node->inputs[0];
    int mode = OPT_NEAREST;
    int coordinates = HALF_PIXEL;
    stated_size size = {0};
    OPT_TRY(opt_attribute_choice(setup, "mode", mode_names, &mode));
    OPT_TRY(opt_attribute_choice(setup, "coordinate_transformation_mode", coordinate_names,
                                 &coordinates));
    OPT_TRY(opt_attribute_choice(setup, "nearest_mode", rounding_names, &self->rounding));
    OPT_TRY(opt_attribute_flag(setup, "antialias", &self->antialias));
    OPT_TRY(opt_attribute_flag(setup, "exclude_outside", &self->excludes_outside));
    OPT_TRY(read_size(setup, &size));
    self->mode = (opt_resize_mode)mode;
    self->crops = coordinates == CROP;
    self->cubic_a = (float)opt_attribute_float(setup, "cubic_coeff_a", -0.75);
    for (int axis = 0; axis < input->rank; axis++) {
        self->resized_axes |= size.lengths[axis] != (double)input->shape[axis] ? 1U << axis : 0;
        self->axes[axis] = place_axis(coordinates, input->shape[axis], size.lengths[axis],
                                      setup->node->output.shape[axis]);
    }
    return self->crops ? read_crop(self, setup, &size) : PLUMB_OK;
}

opt_resize_sample opt_resize_sample_at(const opt_resize_geometry *self, int axis, int64_t output) {
    const opt_resize_axis *along = &self->axes[axis];
    const double point = (double)output * along->step + along->origin;
    if (point <= 0 || point >= (double)(along->extent - 1)) {
        return (opt_resize_sample){point <= 0 ? 0 : along->extent - 1, 0};
    }
    const int64_t low = (int64_t)point;
    const double fraction = point - (double)low;
    if (self->mode == OPT_LINEAR) {
        return (opt_resize_sample){low, (float)fraction};
    }
    const bool rises[] = {[HALF_DOWN] = fraction > 0.5,
                          [HALF_UP] = fraction >= 0.5,
                          [DOWN] = false,
                          [UP] = fraction > 0};
    return (opt_resize_sample){low + rises[self->rounding], 0};
}

#include "ref/ops/resize_axes.h"

enum { STRETCH, NOT_LARGER, NOT_SMALLER };

static bool apply_scales(const ref_attribute *scales, const ref_axis_list *list, resized_axis *axes,
                         ref_error *error) {
    for (int i = 0; i < list->count; i++) {
        resized_axis *axis = &axes[list->axes[i]];
        axis->scale = scales->floats[i];
        axis->length = (double)axis->input * axis->scale;
        if (!(axis->length <= (double)REF_MAX_ELEMENTS)) {
            return ref_refuse(error, "scales", SCALE_RULE);
        }
        axis->output = (int64_t)axis->length;
        axis->disputed = floorf((float)axis->input * (float)axis->scale) != floor(axis->length);
    }
    return true;
}

/* Gives an axis the scale of another. The product is rounded exactly, with halves going up. */
static void follow_scale(const resized_axis *limiting_axis, resized_axis *axis) {
    const __int128 product = (__int128)axis->input * limiting_axis->output;
    const __int128 rounded = (product + limiting_axis->input / 2) / limiting_axis->input;
    axis->output = rounded > REF_MAX_ELEMENTS ? REF_MAX_ELEMENTS + 1 : (int64_t)rounded;
    axis->scale = limiting_axis->scale;
    axis->length = (double)product / (double)limiting_axis->input;
    axis->disputed = round((double)axis->input * axis->scale) != (double)axis->output ||
                     roundf((float)axis->input * (float)axis->scale) != (double)axis->output;
}

static bool apply_sizes(const ref_problem *problem, const ref_axis_list *list, resized_axis *axes,
                        ref_error *error) {
    const int64_t policy = ref_int(problem, "keep_aspect_ratio_policy");
    resized_axis limiting_axis = {0};
    for (int i = 0; i < list->count; i++) {
        resized_axis *axis = &axes[list->axes[i]];
        axis->output = ref_int_at(problem, "sizes", i);
        if (axis->input == 0 && (axis->output > 0 || policy != STRETCH)) {
            return ref_refuse(error, "sizes", "an empty axis cannot be resized");
        }
        axis->length = (double)axis->output;
        axis->scale = axis->length / (double)axis->input;
        const bool smaller = (__int128)axis->output * limiting_axis.input <
                             (__int128)limiting_axis.output * axis->input;
        limiting_axis = i == 0 || smaller == (policy == NOT_LARGER) ? *axis : limiting_axis;
    }
    for (int i = 0; policy != STRETCH && i < list->count; i++) {
        follow_scale(&limiting_axis, &axes[list->axes[i]]);
    }
    return true;
}

bool ref_resize_axes_of(const ref_problem *problem, resized_axis *axes, ref_error *error) {
    const ref_view *x = &problem->inputs[0];
    const ref_attribute *scales = ref_attribute_of(problem, "scales");
    const ref_axis_list list = ref_axes(problem, "axes");
    for (int i = 0; i < x->rank; i++) {
        axes[i] = (resized_axis){x->shape[i], x->shape[i], 1, (double)x->shape[i], false, 0, 1};
    }
    const ref_attribute *roi = ref_attribute_of(problem, "roi");
    const bool crops = ref_int(problem, "coordinate_transformation_mode") == CROP;
    if (crops && !roi) {
        return ref_refuse(error, "coordinate_transformation_mode", "tf_crop_and_resize needs roi");
    }
    for (int i = 0; crops && i < list.count; i++) {
        axes[list.axes[i]].from = roi->floats[i];
        axes[list.axes[i]].to = roi->floats[list.count + i];
        if (!(fabs(roi->floats[i]) + fabs(roi->floats[list.count + i]) < 0x1p10)) {
            return ref_refuse(error, "roi", "roi holds shares of each axis, such as 0 and 1");
        }
    }
    if (!scales == !ref_attribute_of(problem, "sizes")) {
        return ref_refuse(error, "op", "Resize needs either scales or sizes");
    }
    return scales ? apply_scales(scales, &list, axes, error)
                  : apply_sizes(problem, &list, axes, error);
}

bool ref_resize_is_cropped(const resized_axis *axis) {
    return axis->from != 0 || axis->to != 1;
}

bool ref_resize_is_filtered(const ref_problem *problem) {
    return ref_int(problem, "mode") == CUBIC || ref_int(problem, "antialias");
}

ref_filter ref_resize_filter_of(const ref_problem *problem) {
    return (ref_filter){ref_int(problem, "mode") == CUBIC, ref_float(problem, "cubic_coeff_a")};
}

double ref_resize_narrowing_of(const ref_problem *problem, const resized_axis *axis) {
    return ref_int(problem, "antialias") && axis->output > 0 ? fmin(axis->scale, 1) : 1;
}

bool ref_resize_is_blended(const ref_problem *problem, const resized_axis *axis, int number) {
    return ref_int(problem, "mode") != NEAREST &&
           (axis->scale != 1 || ref_resize_is_cropped(axis) || number >= 2);
}

static int readings_of(const ref_problem *problem, const resized_axis *axis) {
    const int64_t transformation = ref_int(problem, "coordinate_transformation_mode");
    if (axis->length == (double)axis->output || transformation == HALF_PIXEL_SYMMETRIC) {
        return 1;
    }
    const bool one_output = transformation == PYTORCH_HALF_PIXEL && axis->output == 1;
    return 1 + (one_output ? UNROUNDED_THROUGHOUT : RATIO_OF_EXTENTS);
}

resized_axis ref_resize_as_read(const ref_problem *problem, resized_axis axis, int reading) {
    if (reading == RATIO_OF_EXTENTS) {
        axis.length = (double)axis.output;
        if (!ref_int(problem, "antialias") ||
            ref_int(problem, "coordinate_transformation_mode") != ALIGN_CORNERS) {
            axis.scale = axis.length / (double)axis.input;
        }
    }
    return axis;
}

bool ref_resize_infer(ref_problem *problem, ref_error *error) {
    const int64_t mode = ref_int(problem, "mode");
    const bool linear = mode != NEAREST;
    resized_axis axes[PLUMB_MAX_RANK] = {0};
    if (linear && ref_format_of(problem->inputs[0].dtype)->wraps) {
        return ref_refuse(error, "mode", "mode %s is not implemented for s32",
                          mode == LINEAR ? "linear" : "cubic");
    }
    if (!linear && ref_int(problem, "antialias")) {
        return ref_refuse(error, "antialias", "antialias needs mode linear or cubic");
    }
    if (!ref_resize_axes_of(problem, axes, error)) {
        return false;
    }
    problem->output.rank = problem->inputs[0].rank;
    for (int i = 0; i < problem->output.rank; i++) {
        problem->output.shape[i] = axes[i].output;
        const double taps = ceil(2 * ref_filter_reach(ref_resize_filter_of(problem)) /
                                 ref_resize_narrowing_of(problem, &axes[i]));
        if (ref_resize_is_filtered(problem) ? ref_resize_is_blended(problem, &axes[i], i)
                                            : linear && axes[i].scale != 1) {
            problem->reads = (int64_t)fmin((double)problem->reads * taps, (double)REF_MAX_ELEMENTS);
        }
        /* The text scales the cropped part, and the reference and inference the whole axis. */
        problem->disputed |= ref_resize_is_cropped(&axes[i]) && ref_attribute_of(problem, "scales");
        problem->readings = (int)ref_max(problem->readings, readings_of(problem, &axes[i]));
        problem->disputed |= axes[i].disputed;
    }
    problem->work = ref_resize_is_filtered(problem) ? 16 * problem->reads : 0;
    return true;
}

/* What a tensor may state of its scales, zero points and offsets. */
#include <inttypes.h>

#include "harness/problem/validate.h"

#define MAX_SCALES (INT64_C(1) << 24)

static bool refuse_scales(const ref_view *view, ref_error *error) {
    const ref_format *format = ref_format_of(view->dtype);
    const int code = code_with_values_of(view->dtype);
    return ref_refuse(error, "inputs",
                      "this tensor is %s, which has no scale, zero point or axis%s%s", format->name,
                      code >= 0 ? "; with them it is " : "",
                      code >= 0 ? ref_dtype_names[code] : "");
}

static bool validate_sharing(const ref_view *view, const tensor_spec *tensor, ref_error *error) {
    int axis = view->quantized_axis;
    if (axis >= 0 && !ref_check_axis(axis, view->rank, "axis", &axis, error)) {
        return false;
    }
    if (view->block_size > 0 && axis < 0) {
        return ref_refuse(error, "block_size", "blocks need the axis along which they lie");
    }
    if (view->has_offsets && tensor->zero_points) {
        return ref_refuse(error, "offset", "a tensor has zero points or offsets, not both");
    }
    if (view->has_offsets && (view->scaled_float || view->scale_dtype == PLUMB_SCALE_E8M0)) {
        return ref_refuse(error, "offset", "only codes have offsets, and e8m0 cannot hold one");
    }
    const ref_box scales = ref_view_scale_box(view);
    return ref_box_count(&scales) <= MAX_SCALES ||
           ref_refuse(error, "inputs", "a tensor has at most 2^24 scales");
}

static bool validate_count(const char *key, int64_t count, const ref_view *view, ref_error *error) {
    const ref_box scales = ref_view_scale_box(view);
    if (count == 1) {
        return true;
    }
    if (view->quantized_axis < 0) {
        return ref_refuse(error, key, "a value for each channel needs an axis");
    }
    if (view->block_size > 0) {
        return count == ref_box_count(&scales) ||
               ref_refuse(error, key, "the tensor has %" PRId64 " blocks, but here are %" PRId64,
                          ref_box_count(&scales), count);
    }
    return count == view->shape[view->quantized_axis] ||
           ref_refuse(error, key, "axis %d has %" PRId64 " channels, but here are %" PRId64,
                      view->quantized_axis, view->shape[view->quantized_axis], count);
}

/* Other types round a stated number, as they do stated data. */
static bool validate_reals(const char *key, const double *values, int64_t count,
                           plumb_scale_dtype dtype, ref_error *error) {
    for (int64_t i = 0; i < count; i++) {
        const double held = ref_round_scale(dtype, values[i]);
        if (!isfinite(held) || (dtype == PLUMB_SCALE_E8M0 && held != (float)values[i])) {
            return ref_refuse(error, key, "%s cannot hold %g%s", ref_scale_dtype_names[dtype],
                              values[i],
                              dtype == PLUMB_SCALE_E8M0 ? ": it has only powers of two" : "");
        }
    }
    return true;
}

static bool validate_scale_values(const ref_view *view, const tensor_spec *tensor, bool is_output,
                                  ref_error *error) {
    for (int64_t i = 0; (is_output || !ref_has_block_scaling(view)) && i < tensor->scale_count;
         i++) {
        const float scale = (float)ref_round_scale(view->scale_dtype, tensor->scales[i]);
        if (!(isnormal(scale) && scale > 0)) {
            return ref_refuse(error, "scale", "a scale is a positive, normal f32");
        }
    }
    return validate_reals("scale", tensor->scales, tensor->scale_count, view->scale_dtype, error);
}

static bool validate_zero_points(const ref_view *view, const tensor_spec *tensor,
                                 ref_error *error) {
    for (int64_t i = 0; view->scaled_float && i < tensor->zero_point_count; i++) {
        if (tensor->zero_points[i] != 0) {
            return ref_refuse(error, "zero_point", "the zero point of a float is 0");
        }
    }
    /* Whatever the bias's own type, a backend is given them as s32. */
    const plumb_dtype dtype = ref_format_of(view->dtype)->wraps ? REF_BIAS_DTYPE : view->dtype;
    return validate_count("zero_point", tensor->zero_point_count, view, error) &&
           validate_integers("zero_point", dtype, tensor->zero_points, tensor->zero_point_count,
                             error);
}

bool validate_scales(const problem_spec *problem, int slot, ref_error *error) {
    const ref_view *view = SLOT_VIEW(&problem->oracle, slot);
    const tensor_spec *tensor = &problem->tensors[slot];
    if (!ref_is_scaled(view) && !is_quantized_bias(&problem->oracle, slot)) {
        return !(tensor->scales || tensor->zero_points || view->quantized_axis >= 0 ||
                 ref_has_block_scaling(view)) ||
               refuse_scales(view, error);
    }
    return validate_sharing(view, tensor, error) &&
           (!tensor->scales || (validate_scale_values(view, tensor, is_output_slot(slot), error) &&
                                validate_count("scale", tensor->scale_count, view, error))) &&
           (!tensor->zero_points || validate_zero_points(view, tensor, error)) &&
           (!tensor->offsets || (validate_count("offset", tensor->offset_count, view, error) &&
                                 validate_reals("offset", tensor->offsets, tensor->offset_count,
                                                view->scale_dtype, error)));
}

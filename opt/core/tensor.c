#include "opt/core/tensor.h"

#include "opt/core/sizes.h"
#include "opt/core/status.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *name;
    int32_t lowest_code, highest_code;
} dtypes[] = {
    [PLUMB_F32] = {"f32", 0, 0},
    [PLUMB_F16] = {"f16", 0, 0},
    [PLUMB_S32] = {"s32", INT32_MIN, INT32_MAX},
    [PLUMB_QU8] = {"qu8", 0, UINT8_MAX},
    [PLUMB_QS8] = {"qs8", INT8_MIN, INT8_MAX},
    [PLUMB_S64] = {"s64", 0, 0},
};

const char *opt_dtype_name(plumb_dtype dtype) {
    return dtypes[dtype].name;
}

int64_t opt_tensor_elements(const opt_tensor *tensor) {
    int64_t elements = 1;
    for (int axis = 0; axis < tensor->rank; axis++) {
        elements *= tensor->shape[axis];
    }
    return elements;
}

int opt_stored_axis(const opt_tensor *tensor, int position) {
    if (tensor->layout == PLUMB_NCHW || tensor->rank < 3 || position == 0) {
        return position;
    }
    return position == tensor->rank - 1 ? 1 : position + 1;
}

opt_tensor opt_tensor_unsqueeze(const opt_tensor *tensor, int position, int count) {
    opt_tensor view = *tensor;
    view.rank += count;
    for (int axis = position; axis < view.rank; axis++) {
        const bool added = axis < position + count;
        view.shape[axis] = added ? 1 : tensor->shape[axis - count];
        view.strides[axis] = added ? 0 : tensor->strides[axis - count];
    }
    if (view.quantized_axis >= position) {
        view.quantized_axis += count;
    }
    return view;
}

static plumb_status check_extents(const plumb_tensor *tensor, plumb_message *message) {
    /* An extent of 0 counts as 1, so that the product of any of the extents fits. */
    int64_t elements = 1;
    int64_t span = opt_dtype_size(tensor->dtype);
    for (int axis = 0; axis < tensor->rank; axis++) {
        if (tensor->shape[axis] < 0 || tensor->strides[axis] < 0) {
            return opt_invalid(message, "axis %d has a negative extent or stride", axis);
        }
        const int64_t extent = opt_max(tensor->shape[axis], 1);
        elements = opt_size_mul(elements, extent);
        span = opt_size_add(span, opt_size_mul(extent - 1, tensor->strides[axis]));
    }
    if (elements == OPT_OVERFLOW || span == OPT_OVERFLOW) {
        return opt_unsupported(message, "a tensor's size does not fit in 63 bits");
    }
    return PLUMB_OK;
}

static plumb_status check_scales(const plumb_tensor *tensor, plumb_message *message) {
    const int axis = tensor->quantized_axis;
    const bool per_channel =
        axis >= 0 && axis < tensor->rank && tensor->scale_count == tensor->shape[axis];
    const bool plain = tensor->scale_count == 0 && !opt_dtype_is_quantized(tensor->dtype);
    if (!plain && !per_channel && tensor->scale_count != 1) {
        return opt_invalid(message, "a quantized tensor needs one scale, or one for each channel");
    }
    for (int64_t i = 0; i < tensor->scale_count; i++) {
        if (!isfinite(tensor->scales[i]) || tensor->scales[i] <= 0) {
            return opt_invalid(message, "a scale must be positive and finite");
        }
        if (tensor->zero_points[i] < dtypes[tensor->dtype].lowest_code ||
            tensor->zero_points[i] > dtypes[tensor->dtype].highest_code) {
            return opt_invalid(message, "zero point %d is not a code of %s", tensor->zero_points[i],
                               opt_dtype_name(tensor->dtype));
        }
    }
    return PLUMB_OK;
}

static plumb_status copy_scales(opt_tensor *copy, const plumb_tensor *tensor, opt_arena *arena,
                                plumb_message *message) {
    const int64_t count = tensor->scale_count;
    float *scales = opt_arena_allocate(arena, opt_max(count, 1), sizeof *scales);
    int32_t *zero_points = opt_arena_allocate(arena, opt_max(count, 1), sizeof *zero_points);
    if (!scales || !zero_points) {
        return opt_out_of_memory(message);
    }
    scales[0] = 1;
    for (int64_t i = 0; i < count; i++) {
        scales[i] = tensor->scales[i];
        zero_points[i] = tensor->zero_points[i];
    }
    copy->scales = scales;
    copy->zero_points = zero_points;
    copy->has_scales = count > 0;
    copy->quantized_axis = count > 1 ? tensor->quantized_axis : -1;
    return PLUMB_OK;
}

plumb_status opt_tensor_copy(opt_tensor *copy, const plumb_tensor *tensor, opt_arena *arena,
                             plumb_message *message) {
    if ((size_t)tensor->dtype >= sizeof dtypes / sizeof *dtypes) {
        return opt_unsupported(message, "type %d is not implemented", (int)tensor->dtype);
    }
    if (tensor->layout != PLUMB_NCHW && tensor->layout != PLUMB_NHWC) {
        return opt_unsupported(message, "layout %d is not implemented", (int)tensor->layout);
    }
    if (tensor->rank < 0 || tensor->rank > PLUMB_MAX_RANK) {
        return opt_invalid(message, "a rank must be 0 to %d", PLUMB_MAX_RANK);
    }
    OPT_TRY(check_extents(tensor, message));
    OPT_TRY(check_scales(tensor, message));
    *copy = (opt_tensor){
        .dtype = tensor->dtype,
        .layout = tensor->layout,
        .rank = tensor->rank,
        .padding = tensor->padding,
        .resizable = (tensor->flags & PLUMB_TENSOR_RESIZABLE) != 0,
    };
    memcpy(copy->shape, tensor->shape, (size_t)tensor->rank * sizeof *copy->shape);
    memcpy(copy->strides, tensor->strides, (size_t)tensor->rank * sizeof *copy->strides);
    return copy_scales(copy, tensor, arena, message);
}

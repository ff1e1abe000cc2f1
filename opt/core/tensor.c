#include "opt/core/tensor.h"

#include "opt/core/sizes.h"
#include "opt/core/status.h"

#include <math.h>
#include <string.h>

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

int64_t opt_tensor_dense_like(opt_tensor *dense, const opt_tensor *model, plumb_dtype dtype) {
    static const float one = 1;
    static const int32_t zero = 0;
    *dense = (opt_tensor){dtype,          model->layout,        model->rank,
                          .scales = &one, .zero_points = &zero, .quantized_axis = -1};
    int64_t bytes = opt_dtype_size(dtype);
    for (int position = model->rank - 1; position >= 0; position--) {
        const int axis = opt_stored_axis(model, position);
        dense->shape[axis] = model->shape[axis];
        dense->strides[axis] = bytes;
        bytes = opt_size_mul(bytes, opt_max(model->shape[axis], 1));
    }
    return bytes != OPT_OVERFLOW && opt_tensor_elements(model) == 0 ? 0 : bytes;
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

static int64_t count_blocks(int rank, const int64_t *shape, int quantized_axis,
                            int64_t block_size) {
    int64_t count = 1;
    for (int axis = 0; axis < rank; axis++) {
        count *= axis == quantized_axis ? opt_ceil_div(shape[axis], block_size) : shape[axis];
    }
    return count;
}

int64_t opt_tensor_scale_count(const opt_tensor *tensor) {
    if (tensor->block_size > 0) {
        return count_blocks(tensor->rank, tensor->shape, tensor->quantized_axis,
                            tensor->block_size);
    }
    return tensor->quantized_axis < 0 ? 1 : tensor->shape[tensor->quantized_axis];
}

static plumb_status check_scale_count(const plumb_tensor *tensor, plumb_message *message) {
    const int axis = tensor->quantized_axis;
    const bool has_axis = axis >= 0 && axis < tensor->rank;
    if ((tensor->block_size != 0 || tensor->offsets) &&
        !opt_dtype_is_in(tensor->dtype, OPT_SCALED_TYPES)) {
        return opt_invalid(message, "%s has no blocks or offsets", opt_dtype_name(tensor->dtype));
    }
    if (tensor->block_size != 0) {
        const bool fits = has_axis && tensor->block_size > 0 &&
                          tensor->scale_count ==
                              count_blocks(tensor->rank, tensor->shape, axis, tensor->block_size);
        return fits ? PLUMB_OK : opt_invalid(message, "blocks need an axis, and a scale each");
    }
    const bool per_channel = has_axis && tensor->scale_count == tensor->shape[axis];
    const bool plain = tensor->scale_count == 0 && !opt_dtype_is_quantized(tensor->dtype);
    if (!plain && !per_channel && tensor->scale_count != 1) {
        return opt_invalid(message, "a quantized tensor needs one scale, or one for each channel");
    }
    return PLUMB_OK;
}

static plumb_status check_scales(const plumb_tensor *tensor, plumb_message *message) {
    const plumb_dtype codes = tensor->dtype == PLUMB_S64 ? PLUMB_S32 : tensor->dtype;
    const int32_t lowest = opt_dtype_is_float(codes) ? 0 : opt_dtype_lowest(codes);
    const int32_t highest = opt_dtype_is_float(codes) ? 0 : opt_dtype_highest(codes);
    for (int64_t i = 0; i < tensor->scale_count; i++) {
        if (!isfinite(tensor->scales[i]) || (tensor->offsets && !isfinite(tensor->offsets[i]))) {
            return opt_invalid(message, "scales and offsets must be finite");
        }
        if (tensor->zero_points[i] < lowest || tensor->zero_points[i] > highest) {
            return opt_invalid(message, "zero point %d is not a code of %s", tensor->zero_points[i],
                               opt_dtype_name(tensor->dtype));
        }
    }
    return PLUMB_OK;
}

static plumb_status copy_scales(opt_tensor *copy, const plumb_tensor *tensor, opt_arena *arena,
                                plumb_message *message) {
    const int64_t count = tensor->scale_count;
    const int64_t room = opt_max(count, 1);
    float *scales = opt_arena_allocate(arena, room, sizeof *scales);
    int32_t *zero_points = opt_arena_allocate(arena, room, sizeof *zero_points);
    float *offsets = tensor->offsets ? opt_arena_allocate(arena, room, sizeof *offsets) : NULL;
    if (!scales || !zero_points || (tensor->offsets && !offsets)) {
        return opt_out_of_memory(message);
    }
    scales[0] = 1;
    for (int64_t i = 0; i < count; i++) {
        scales[i] = tensor->scales[i];
        if (offsets) {
            offsets[i] = tensor->offsets[i];
        } else {
            zero_points[i] = tensor->zero_points[i];
        }
    }
    copy->scales = scales;
    copy->zero_points = zero_points;
    copy->offsets = offsets;
    copy->has_scales = count > 0;
    copy->block_size = tensor->block_size;
    copy->quantized_axis = count > 1 || tensor->block_size > 0 ? tensor->quantized_axis : -1;
    return PLUMB_OK;
}

plumb_status opt_tensor_copy(opt_tensor *copy, const plumb_tensor *stated, opt_arena *arena,
                             plumb_message *message) {
    /* An older harness has a shorter struct. */
    plumb_tensor whole = {0};
    memcpy(&whole, stated,
           stated->size >= sizeof whole ? sizeof whole : offsetof(plumb_tensor, block_size));
    const plumb_tensor *tensor = &whole;
    if ((size_t)tensor->dtype >= OPT_FORMATS) {
        return opt_unsupported(message, "type %d is not implemented", (int)tensor->dtype);
    }
    if (tensor->layout != PLUMB_NCHW && tensor->layout != PLUMB_NHWC) {
        return opt_unsupported(message, "layout %d is not implemented", (int)tensor->layout);
    }
    if (tensor->rank < 0 || tensor->rank > PLUMB_MAX_RANK) {
        return opt_invalid(message, "a rank must be 0 to %d", PLUMB_MAX_RANK);
    }
    OPT_TRY(check_extents(tensor, message));
    OPT_TRY(check_scale_count(tensor, message));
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

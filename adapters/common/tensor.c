#include "adapters/common/tensor.h"

#include <math.h>
#include <string.h>

int64_t element_bytes(plumb_dtype dtype) {
    static const int64_t bytes[] = {
        [PLUMB_F32] = 4, [PLUMB_F16] = 2,  [PLUMB_S32] = 4,    [PLUMB_QU8] = 1,    [PLUMB_QS8] = 1,
        [PLUMB_S64] = 8, [PLUMB_BF16] = 2, [PLUMB_F8E4M3] = 1, [PLUMB_F8E5M2] = 1, [PLUMB_BOOL] = 1,
        [PLUMB_S8] = 1,  [PLUMB_U8] = 1,   [PLUMB_S16] = 2,    [PLUMB_QS16] = 2};
    return bytes[dtype];
}

bool has_whole_bytes(plumb_dtype dtype) {
    return dtype <= PLUMB_QS16 && dtype != PLUMB_F4E2M1;
}

int64_t element_count(const plumb_tensor *tensor) {
    int64_t count = 1;
    for (int axis = 0; axis < tensor->rank; axis++) {
        count *= tensor->shape[axis];
    }
    return count;
}

bool is_quantized(const plumb_tensor *tensor) {
    return tensor->dtype == PLUMB_QU8 || tensor->dtype == PLUMB_QS8 || tensor->dtype == PLUMB_QS16;
}

float scale_of(const plumb_tensor *tensor) {
    return tensor->scale_count > 0 ? tensor->scales[0] : 1;
}

int32_t zero_point_of(const plumb_tensor *tensor) {
    return tensor->scale_count > 0 ? tensor->zero_points[0] : 0;
}

bool same_encoding(const plumb_tensor *a, const plumb_tensor *b) {
    return a->dtype == b->dtype && a->scale_count <= 1 && b->scale_count <= 1 &&
           scale_of(a) == scale_of(b) && zero_point_of(a) == zero_point_of(b);
}

bool has_plain_bias(const request *job) {
    const plumb_tensor *weights = &job->in[1];
    const plumb_tensor *bias = &job->in[2];
    bool plain = !job->present[2] || bias->scale_count == weights->scale_count;
    for (int64_t i = 0; plain && i < bias->scale_count; i++) {
        plain = bias->scales[i] == scale_of(job->in) * weights->scales[i] && !bias->zero_points[i];
    }
    return plain;
}

int32_t code_of(const plumb_tensor *tensor, double value) {
    const double lowest = tensor->dtype == PLUMB_QU8 ? 0 : INT8_MIN;
    const double code = nearbyint(value / scale_of(tensor)) + zero_point_of(tensor);
    return (int32_t)fmin(fmax(code, lowest), lowest + UINT8_MAX);
}

int stored_axis(plumb_layout layout, int rank, int place) {
    if (layout == PLUMB_NCHW || rank < 3 || place == 0) {
        return place;
    }
    return place == rank - 1 ? 1 : place + 1;
}

int stored_place(plumb_layout layout, int rank, int axis) {
    if (layout == PLUMB_NCHW || rank < 3 || axis == 0) {
        return axis;
    }
    return axis == 1 ? rank - 1 : axis - 1;
}

plumb_tensor permuted(const plumb_tensor *tensor, const int *order) {
    plumb_tensor view = *tensor;
    for (int axis = 0; axis < tensor->rank; axis++) {
        view.shape[axis] = tensor->shape[order[axis]];
        view.strides[axis] = tensor->strides[order[axis]];
    }
    return view;
}

plumb_tensor stored_as(const plumb_tensor *tensor, plumb_layout layout) {
    int order[PLUMB_MAX_RANK] = {0};
    for (int place = 0; place < tensor->rank; place++) {
        order[place] = stored_axis(layout, tensor->rank, place);
    }
    return permuted(tensor, order);
}

plumb_tensor transposed(const plumb_tensor *tensor, int axis, int other) {
    int order[PLUMB_MAX_RANK] = {0, 1, 2, 3, 4, 5, 6, 7};
    order[axis] = other;
    order[other] = axis;
    return permuted(tensor, order);
}

plumb_tensor with_unit_axis(const plumb_tensor *tensor, int axis) {
    plumb_tensor view = *tensor;
    view.rank++;
    view.shape[axis] = 1;
    view.strides[axis] = element_bytes(tensor->dtype);
    for (int later = axis; later < tensor->rank; later++) {
        const int64_t reach = tensor->shape[later] * tensor->strides[later];
        view.shape[later + 1] = tensor->shape[later];
        view.strides[later + 1] = tensor->strides[later];
        view.strides[axis] = reach > view.strides[axis] ? reach : view.strides[axis];
    }
    return view;
}

plumb_tensor with_rank(const plumb_tensor *tensor, int rank) {
    plumb_tensor view = *tensor;
    while (view.rank < rank) {
        view = with_unit_axis(&view, 0);
    }
    return view;
}

plumb_tensor in_groups(const plumb_tensor *weights, int64_t groups) {
    plumb_tensor view = with_unit_axis(weights, 0);
    view.shape[0] = groups;
    view.shape[1] /= groups;
    view.strides[0] = view.shape[1] * view.strides[1];
    return view;
}

bool is_dense(const plumb_tensor *tensor) {
    rows whole;
    return as_rows(tensor, 0, &whole);
}

bool as_rows(const plumb_tensor *tensor, int split, rows *result) {
    const int64_t bytes = element_bytes(tensor->dtype);
    bool even = true;
    *result = (rows){1, 1, 1};
    for (int axis = tensor->rank - 1; axis >= 0; axis--) {
        const size_t extent = tensor->shape[axis];
        const size_t stride = tensor->strides[axis] / bytes;
        if (axis >= split) {
            even = even && (extent <= 1 || stride == result->length);
            result->stride = result->length *= extent;
        } else if (extent != 1) {
            result->stride = result->count == 1 ? stride : result->stride;
            even = even && stride == result->count * result->stride && stride >= result->length;
            result->count *= extent;
        }
    }
    return even || element_count(tensor) == 0;
}

void copy_elements(const plumb_tensor *from, const void *source, const int64_t *strides,
                   void *target) {
    const int64_t count = element_count(from);
    for (int64_t position = 0; position < count; position++) {
        const char *element = source;
        char *place = target;
        int64_t rest = position;
        for (int axis = from->rank - 1; axis >= 0; rest /= from->shape[axis--]) {
            element += rest % from->shape[axis] * from->strides[axis];
            place += rest % from->shape[axis] * strides[axis];
        }
        memcpy(place, element, element_bytes(from->dtype));
    }
}

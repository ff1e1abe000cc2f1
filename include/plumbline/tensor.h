/* Other views of a tensor's memory, and tests of whether a kernel can address it. */
#ifndef PLUMBLINE_TENSOR_H
#define PLUMBLINE_TENSOR_H

#include <math.h>

#include "request.h"

typedef struct {
    const char *name; /* As in a case file. */
    int bits;
    bool is_code;
} plumb_type;

/* A type that this header does not know has no bits. */
static inline plumb_type plumb_type_of(unsigned dtype) {
    static const plumb_type types[] = {
        {"f32", 32, false},   {"f16", 16, false},   {"s32", 32, false},  {"qu8", 8, true},
        {"qs8", 8, true},     {"s64", 64, false},   {"bf16", 16, false}, {"f8e4m3", 8, false},
        {"f8e5m2", 8, false}, {"f4e2m1", 4, false}, {"bool", 8, false},  {"s8", 8, false},
        {"u8", 8, false},     {"s16", 16, false},   {"qs16", 16, true},  {"qs4", 4, true},
        {"qu4", 4, true},     {"qs2", 2, true},     {"qu2", 2, true},    {"unknown", 0, false}};
    const unsigned unknown = PLUMB_COUNT_OF(types) - 1;
    return types[dtype < unknown ? dtype : unknown];
}

/* False for a type of under 8 bits, or an unknown one. The functions that use strides take such a
 * tensor only as plumb_as_bytes gives it. */
static inline bool plumb_has_whole_bytes(plumb_dtype dtype) {
    return plumb_type_of(dtype).bits >= 8;
}

static inline int64_t plumb_element_bytes(plumb_dtype dtype) {
    const int64_t bytes = plumb_type_of(dtype).bits / 8;
    return bytes > 0 ? bytes : 1;
}

static inline int64_t plumb_element_count(const plumb_tensor *tensor) {
    int64_t count = 1;
    for (int axis = 0; axis < tensor->rank; axis++) {
        count *= tensor->shape[axis];
    }
    return count;
}

/* In elements. */
static inline int64_t plumb_stride(const plumb_tensor *tensor, int axis) {
    return tensor->strides[axis] / plumb_element_bytes(tensor->dtype);
}

static inline int64_t plumb_round_up(int64_t value, int64_t multiple) {
    return (value + multiple - 1) / multiple * multiple;
}

static inline bool plumb_is_quantized(const plumb_tensor *tensor) {
    return plumb_type_of(tensor->dtype).is_code;
}

/* 1 and 0 for a plain tensor. */
static inline float plumb_scale_of(const plumb_tensor *tensor) {
    return tensor->scale_count > 0 ? tensor->scales[0] : 1;
}

static inline int32_t plumb_zero_point_of(const plumb_tensor *tensor) {
    return tensor->scale_count > 0 ? tensor->zero_points[0] : 0;
}

static inline bool plumb_same_encoding(const plumb_tensor *a, const plumb_tensor *b) {
    return a->dtype == b->dtype && a->scale_count <= 1 && b->scale_count <= 1 &&
           plumb_scale_of(a) == plumb_scale_of(b) &&
           plumb_zero_point_of(a) == plumb_zero_point_of(b);
}

/* Whether the request's s32 bias, if any, counts in steps of the input's scale times the weights'.
 */
static inline bool plumb_has_plain_bias(const plumb_request *job) {
    const plumb_tensor *weights = &job->in[1];
    const plumb_tensor *bias = &job->in[2];
    bool plain = !job->present[2] || bias->scale_count == weights->scale_count;
    for (int64_t i = 0; plain && i < bias->scale_count; i++) {
        plain = bias->scales[i] == plumb_scale_of(job->in) * weights->scales[i] &&
                !bias->zero_points[i];
    }
    return plain;
}

/* The nearest code of a tensor of 8-bit codes. It needs libm. */
static inline int32_t plumb_code_of(const plumb_tensor *tensor, double value) {
    const double lowest = tensor->dtype == PLUMB_QU8 ? 0 : INT8_MIN;
    const double code = nearbyint(value / plumb_scale_of(tensor)) + plumb_zero_point_of(tensor);
    return (int32_t)fmin(fmax(code, lowest), lowest + UINT8_MAX);
}

/* The logical axis that a layout stores at `place`, from the outermost; and the reverse. */
static inline int plumb_stored_axis(plumb_layout layout, int rank, int place) {
    if (layout == PLUMB_NCHW || rank < 3 || place == 0) {
        return place;
    }
    return place == rank - 1 ? 1 : place + 1;
}

static inline int plumb_stored_place(plumb_layout layout, int rank, int axis) {
    if (layout == PLUMB_NCHW || rank < 3 || axis == 0) {
        return axis;
    }
    return axis == 1 ? rank - 1 : axis - 1;
}

/* The only axis that is sure to be contiguous. -1 for a scalar. */
static inline int plumb_row_axis(const plumb_tensor *tensor) {
    return plumb_stored_axis(tensor->layout, tensor->rank, tensor->rank - 1);
}

/* A packed tensor as the bytes that hold it. Any other stays as it is. */
static inline plumb_tensor plumb_as_bytes(const plumb_tensor *tensor) {
    plumb_tensor view = *tensor;
    const int axis = plumb_row_axis(tensor);
    if (!plumb_has_whole_bytes(tensor->dtype) && axis >= 0) {
        view.dtype = PLUMB_U8;
        view.shape[axis] = (tensor->shape[axis] * plumb_type_of(tensor->dtype).bits + 7) / 8;
        view.strides[axis] = 1;
    }
    return view;
}

/* Axis i of the result is axis order[i]. */
static inline plumb_tensor plumb_permuted(const plumb_tensor *tensor, const int *order) {
    plumb_tensor view = *tensor;
    for (int axis = 0; axis < tensor->rank; axis++) {
        view.shape[axis] = tensor->shape[order[axis]];
        view.strides[axis] = tensor->strides[order[axis]];
    }
    return view;
}

static inline plumb_tensor plumb_stored_as(const plumb_tensor *tensor, plumb_layout layout) {
    int order[PLUMB_MAX_RANK] = {0};
    for (int place = 0; place < tensor->rank; place++) {
        order[place] = plumb_stored_axis(layout, tensor->rank, place);
    }
    return plumb_permuted(tensor, order);
}

static inline plumb_tensor plumb_transposed(const plumb_tensor *tensor, int axis, int other) {
    int order[PLUMB_MAX_RANK] = {0, 1, 2, 3, 4, 5, 6, 7};
    order[axis] = other;
    order[other] = axis;
    return plumb_permuted(tensor, order);
}

/* With an axis of extent 1 before `axis`. */
static inline plumb_tensor plumb_with_unit_axis(const plumb_tensor *tensor, int axis) {
    plumb_tensor view = *tensor;
    view.rank++;
    view.shape[axis] = 1;
    view.strides[axis] = plumb_element_bytes(tensor->dtype);
    for (int later = axis; later < tensor->rank; later++) {
        const int64_t reach = tensor->shape[later] * tensor->strides[later];
        view.shape[later + 1] = tensor->shape[later];
        view.strides[later + 1] = tensor->strides[later];
        view.strides[axis] = reach > view.strides[axis] ? reach : view.strides[axis];
    }
    return view;
}

/* With enough of those in front to have `rank`. */
static inline plumb_tensor plumb_with_rank(const plumb_tensor *tensor, int rank) {
    plumb_tensor view = *tensor;
    while (view.rank < rank) {
        view = plumb_with_unit_axis(&view, 0);
    }
    return view;
}

/* Weights [G * A, ...] as [G, A, ...]. */
static inline plumb_tensor plumb_in_groups(const plumb_tensor *weights, int64_t groups) {
    plumb_tensor view = plumb_with_unit_axis(weights, 0);
    view.shape[0] = groups;
    view.shape[1] /= groups;
    view.strides[0] = view.shape[1] * view.strides[1];
    return view;
}

typedef struct {
    size_t count, length, stride; /* In elements. */
} plumb_rows;

/* Whether the axes from `split` on are dense, and those before it step evenly from row to row. */
static inline bool plumb_as_rows(const plumb_tensor *tensor, int split, plumb_rows *result) {
    bool even = true;
    result->count = result->length = result->stride = 1;
    for (int axis = tensor->rank - 1; axis >= 0; axis--) {
        const size_t extent = (size_t)tensor->shape[axis];
        const size_t stride = (size_t)plumb_stride(tensor, axis);
        if (axis >= split) {
            even = even && (extent <= 1 || stride == result->length);
            result->stride = result->length *= extent;
        } else if (extent != 1) {
            result->stride = result->count == 1 ? stride : result->stride;
            even = even && stride == result->count * result->stride && stride >= result->length;
            result->count *= extent;
        }
    }
    return even || plumb_element_count(tensor) == 0;
}

/* Row-major without gaps. */
static inline bool plumb_is_dense(const plumb_tensor *tensor) {
    plumb_rows whole;
    return plumb_as_rows(tensor, 0, &whole);
}

/* Copies elements between two views of one shape: for weights that a library wants in its order. */
static inline void plumb_copy_elements(const plumb_tensor *from, const void *source,
                                       const int64_t *strides, void *target) {
    const int64_t count = plumb_element_count(from);
    for (int64_t position = 0; position < count; position++) {
        const char *element = (const char *)source;
        char *place = (char *)target;
        int64_t rest = position;
        for (int axis = from->rank - 1; axis >= 0; rest /= from->shape[axis--]) {
            element += rest % from->shape[axis] * from->strides[axis];
            place += rest % from->shape[axis] * strides[axis];
        }
        memcpy(place, element, (size_t)plumb_element_bytes(from->dtype));
    }
}

#endif

/* Moves a run of a tensor's elements to and from plain f32 or s32 values. This is where types,
 * strides and scales are handled, so that an operator is written once for all of them. No routine
 * touches a byte outside the `count` elements, on either side of the conversion.
 *
 * In a row, an element of under 8 bits has a byte of its own, and a code's sign fills it. Tensors
 * that pack them, or that have blocks or offsets, are reached through run.h. */
#ifndef OPT_CORE_ROW_H
#define OPT_CORE_ROW_H

#include "opt/core/tensor.h"

typedef struct {
    char *address;
    int64_t stride; /* In bytes. For a load it may be 0 or negative. */
    plumb_dtype dtype;
    const float *scales; /* Of the first element, as is `zero_points`. */
    const int32_t *zero_points;
    bool per_element; /* The row runs along the quantized axis, one channel an element. */
    bool overflows;   /* A float of 8 bits does not saturate when it is stored. */
    /* An integer that f32 cannot hold loads with its last bit set. A later rounding to a narrower
     * float is then as good as the only one. */
    bool rounds_to_odd;
} opt_row;

/* The row that starts at a logical index and runs along `axis`. For a scalar, `axis` is unused. */
static inline opt_row opt_row_at(const opt_tensor *tensor, const void *base, const int64_t *index,
                                 int axis) {
    const int64_t channel = tensor->quantized_axis < 0 ? 0 : index[tensor->quantized_axis];
    return (opt_row){
        .address = (char *)base + opt_tensor_offset(tensor, index),
        .stride = tensor->rank > 0 ? tensor->strides[axis] : 0,
        .dtype = tensor->dtype,
        .scales = tensor->scales + channel,
        .zero_points = tensor->zero_points + channel,
        .per_element = tensor->quantized_axis >= 0 && tensor->quantized_axis == axis,
        .overflows = tensor->overflows,
        .rounds_to_odd = tensor->rounds_to_odd,
    };
}

/* Elements that lie side by side at `address`, with a tensor's type and its first scale. */
static inline opt_row opt_row_like(const opt_tensor *tensor, const void *address) {
    return (opt_row){.address = (char *)address,
                     .stride = opt_dtype_size(tensor->dtype),
                     .dtype = tensor->dtype,
                     .scales = tensor->scales,
                     .zero_points = tensor->zero_points,
                     .overflows = tensor->overflows,
                     .rounds_to_odd = tensor->rounds_to_odd};
}

/* Elements that lie side by side at `address`, with the scale 1 and the zero point 0. */
static inline opt_row opt_row_plain(plumb_dtype dtype, const void *address) {
    static const float one = 1;
    static const int32_t zero = 0;
    return (opt_row){.address = (char *)address,
                     .stride = opt_dtype_size(dtype),
                     .dtype = dtype,
                     .scales = &one,
                     .zero_points = &zero};
}

/* The same row, from `count` elements further on. */
static inline opt_row opt_row_skip(opt_row row, int64_t count) {
    row.address += count * row.stride;
    if (row.per_element) {
        row.scales += count;
        row.zero_points += count;
    }
    return row;
}

/* Real values. An integer type gives (code - zero point) * scale, and a small float is scaled. */
void opt_row_load(const opt_row *row, int64_t count, float *values);

/* The reverse. An integer type divides by the scale or multiplies by its reciprocal, rounds half to
 * even, adds the zero point and saturates; NaN becomes the zero point. A bool is whether the value
 * is not 0. */
void opt_row_store(const opt_row *row, int64_t count, const float *values);

/* Codes less their zero point, for any type but a float. Scales are not applied, and s64 wraps. */
void opt_row_load_s32(const opt_row *row, int64_t count, int32_t *values);

/* The reverse. Codes saturate, and plain integers wrap. */
void opt_row_store_s32(const opt_row *row, int64_t count, const int32_t *values);

/* Copies elements bit for bit between rows of one type that do not overlap. */
void opt_row_copy(const opt_row *to, const opt_row *from, int64_t count);

#endif

/* The library's own, validated copy of a tensor's description. */
#ifndef OPT_CORE_TENSOR_H
#define OPT_CORE_TENSOR_H

#include "opt/core/arena.h"
#include "plumbline.h"

#include <stdbool.h>

/* The fields mean what they do in plumb_tensor. The element count and the offset of every
 * element are known to fit in int64_t. */
typedef struct {
    plumb_dtype dtype;
    plumb_layout layout;
    int rank;
    int64_t shape[PLUMB_MAX_RANK];
    int64_t strides[PLUMB_MAX_RANK];
    plumb_padding padding;
    bool resizable;
    /* Never NULL: a plain tensor has the one scale 1 and the zero point 0. */
    const float *scales;
    const int32_t *zero_points;
    bool has_scales;
    int quantized_axis; /* -1 unless there is a scale for each index of this axis. */
} opt_tensor;

plumb_status opt_tensor_copy(opt_tensor *copy, const plumb_tensor *tensor, opt_arena *arena,
                             plumb_message *message);

static inline int64_t opt_dtype_size(plumb_dtype dtype) {
    static const int8_t sizes[] = {[PLUMB_F32] = 4, [PLUMB_F16] = 2, [PLUMB_S32] = 4,
                                   [PLUMB_QU8] = 1, [PLUMB_QS8] = 1, [PLUMB_S64] = 8};
    return sizes[dtype];
}

static inline bool opt_dtype_is_float(plumb_dtype dtype) {
    return dtype == PLUMB_F32 || dtype == PLUMB_F16;
}

static inline bool opt_dtype_is_quantized(plumb_dtype dtype) {
    return dtype == PLUMB_QU8 || dtype == PLUMB_QS8;
}

const char *opt_dtype_name(plumb_dtype dtype);

int64_t opt_tensor_elements(const opt_tensor *tensor);

/* In bytes, of the element at a logical index. */
static inline int64_t opt_tensor_offset(const opt_tensor *tensor, const int64_t *index) {
    int64_t offset = 0;
    for (int axis = 0; axis < tensor->rank; axis++) {
        offset += index[axis] * tensor->strides[axis];
    }
    return offset;
}

/* The logical axis that is stored at `position`. Position rank - 1 is the contiguous one. */
int opt_stored_axis(const opt_tensor *tensor, int position);

/* The same elements, seen with `count` more axes of extent 1 before axis `position`. The view
 * keeps its strides, but its layout no longer names the stored order. */
opt_tensor opt_tensor_unsqueeze(const opt_tensor *tensor, int position, int count);

#endif

/* The library's own, validated copy of a tensor's description. */
#ifndef OPT_CORE_TENSOR_H
#define OPT_CORE_TENSOR_H

#include "opt/core/arena.h"
#include "opt/core/format.h"

#include <stdbool.h>
#include <string.h>

/* The fields mean what they do in plumb_tensor. The element count and the offset of every
 * element are known to fit in int64_t. */
typedef struct {
    plumb_dtype dtype;
    plumb_layout layout;
    int rank;
    int quantized_axis; /* -1 unless there is a scale for each index or block of this axis. */
    int64_t shape[PLUMB_MAX_RANK];
    int64_t strides[PLUMB_MAX_RANK];
    plumb_padding padding;
    /* Never NULL: a plain tensor has the one scale 1 and the zero point 0. */
    const float *scales;
    const int32_t *zero_points;
    bool has_scales, resizable;
    /* How its rows convert. See opt_row. */
    bool overflows, rounds_to_odd;
    int64_t block_size;
    const float *offsets;
} opt_tensor;

plumb_status opt_tensor_copy(opt_tensor *copy, const plumb_tensor *stated, opt_arena *arena,
                             plumb_message *message);

int64_t opt_tensor_scale_count(const opt_tensor *tensor);

/* Whether only a run (run.h) can reach its elements, and a row cannot. */
static inline bool opt_tensor_needs_runs(const opt_tensor *tensor) {
    return opt_dtype_is_packed(tensor->dtype) || tensor->block_size > 0 || tensor->offsets;
}

int64_t opt_tensor_elements(const opt_tensor *tensor);

static inline bool opt_tensor_has_shape(const opt_tensor *tensor, int rank, const int64_t *shape) {
    return tensor->rank == rank && memcmp(tensor->shape, shape, (size_t)rank * sizeof *shape) == 0;
}

/* In bytes, of the element at a logical index. If it is packed, of the start of its row. */
static inline int64_t opt_tensor_offset(const opt_tensor *tensor, const int64_t *index) {
    int64_t offset = 0;
    for (int axis = 0; axis < tensor->rank; axis++) {
        offset += index[axis] * tensor->strides[axis];
    }
    return offset;
}

/* A tensor of that shape and stored order, with no scales and no gaps. Answers its bytes, which may
 * be OPT_OVERFLOW. */
int64_t opt_tensor_dense_like(opt_tensor *dense, const opt_tensor *model, plumb_dtype dtype);

/* The logical axis that is stored at `position`. Position rank - 1 is the contiguous one. */
int opt_stored_axis(const opt_tensor *tensor, int position);

/* The same elements, seen with `count` more axes of extent 1 before axis `position`. The view
 * keeps its strides, but its layout no longer names the stored order. */
opt_tensor opt_tensor_unsqueeze(const opt_tensor *tensor, int position, int count);

#endif

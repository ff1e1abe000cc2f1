/* The elements of a tensor that another tensor's indices choose. ONNX leaves an index out of range
 * open; here it takes the nearest element. */
#ifndef OPT_OPS_MOVE_LOOKUP_H
#define OPT_OPS_MOVE_LOOKUP_H

#include "opt/core/line.h"
#include "opt/core/operator.h"

/* Both views have the shape of what is chosen. An element lies at its place in `data`, plus each
 * component of its index times a stride. */
typedef struct {
    opt_tensor data, indices;
    unsigned chosen_axes; /* Along the others, no two elements can meet. */
    int components;
    int64_t component_stride;
    int64_t extents[PLUMB_MAX_RANK], strides[PLUMB_MAX_RANK];
} opt_lookup;

/* As GatherElements and ScatterElements choose, by input 1 and the attribute `axis`. */
plumb_status opt_lookup_elements(opt_lookup *self, const opt_setup *setup, const opt_tensor *data);

/* As GatherND and ScatterND choose, by input 1 and the attribute `batch_dims`. */
plumb_status opt_lookup_slices(opt_lookup *self, const opt_setup *setup, const opt_tensor *data);

/* Room for a line. */
typedef struct {
    _Alignas(VEC_ALIGNMENT) int64_t at[OPT_LINE];
} opt_offsets;

/* Adds what a line of indices chooses on an axis of that extent and stride. */
void opt_offsets_add(opt_offsets *offsets, opt_row indices, int64_t count, int64_t extent,
                     int64_t stride);

/* Finds a line of chosen elements. If they are evenly spaced, they are `row` and the answer is
 * true. Otherwise they lie at `offsets` from its start. */
bool opt_lookup_line(const opt_lookup *self, const void *indices, const opt_line *line, int axis,
                     opt_row *row, opt_offsets *offsets);

/* One element of a tensor of s32 or s64. */
static inline int64_t opt_index_at(const opt_tensor *tensor, const void *base,
                                   const int64_t *index) {
    const void *address = (const char *)base + opt_tensor_offset(tensor, index);
    return tensor->dtype == PLUMB_S64 ? *(const int64_t *)address : *(const int32_t *)address;
}

#endif

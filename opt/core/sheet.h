/* Lines at equal distances, so that one call of a kernel covers many short rows. */
#ifndef OPT_CORE_SHEET_H
#define OPT_CORE_SHEET_H

#include "opt/core/walk.h"
#include "opt/vector/vector.h"

/* The elements of a line lie side by side, unless it `repeats` its first. */
typedef struct {
    char *address;
    int64_t pitch; /* In bytes, from one line to the next. */
    bool repeats;
} opt_sheet;

/* Where a tensor holds the sheet that a walk has reached. */
static inline opt_sheet opt_sheet_at(const opt_tensor *tensor, const void *base,
                                     const opt_walk *walk, const opt_line *line) {
    return (opt_sheet){(char *)base + opt_tensor_offset(tensor, line->index),
                       line->rows > 1 ? tensor->strides[walk->order[1]] : 0,
                       tensor->strides[walk->axis] == 0};
}

VEC_INLINE void *opt_sheet_line(opt_sheet sheet, int64_t row) {
    return sheet.address + row * sheet.pitch;
}

/* Whether a tensor's elements lie side by side along an axis, and have one scale. */
static inline bool opt_runs_along(const opt_tensor *tensor, int axis) {
    return tensor->rank > 0 && tensor->quantized_axis < 0 &&
           tensor->strides[axis] == opt_dtype_size(tensor->dtype);
}

static inline bool opt_reals_run_along(const opt_tensor *tensor, int axis) {
    return tensor->dtype == PLUMB_F32 && opt_runs_along(tensor, axis);
}

#endif

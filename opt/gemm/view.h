/* A tensor at its address, cut down to the part that one piece of work uses. */
#ifndef OPT_GEMM_VIEW_H
#define OPT_GEMM_VIEW_H

#include "opt/core/sizes.h"
#include "opt/gemm/source.h"

typedef struct {
    opt_tensor tensor;
    char *base;
    opt_source source;
} opt_view;

static inline opt_view opt_view_of(const opt_tensor *tensor, const void *base) {
    return (opt_view){.tensor = *tensor, .base = (char *)base};
}

/* Indices first, first + step, and so on. The step may be negative. */
typedef struct {
    int64_t first, count, step;
} opt_progression;

/* Keeps only those indices of an axis. The quantized axis takes only a step of 1. */
static inline void opt_view_pick(opt_view *view, int axis, opt_progression kept) {
    opt_tensor *tensor = &view->tensor;
    view->base += kept.first * tensor->strides[axis];
    tensor->shape[axis] = kept.count;
    if (kept.count > 1) {
        tensor->strides[axis] *= kept.step;
    }
    if (axis == tensor->quantized_axis) {
        tensor->scales += kept.first;
        tensor->zero_points += kept.first;
    }
}

static inline void opt_view_narrow(opt_view *view, int axis, opt_range kept) {
    opt_view_pick(view, axis, (opt_progression){kept.begin, opt_range_length(kept), 1});
}

/* One of the two directions in which a loop could run. */
typedef struct {
    int64_t length;
    bool contiguous;
} opt_direction;

/* Contiguous memory wins, unless there is so little of it that lanes would stay empty. */
static inline bool opt_direction_beats(opt_direction direction, opt_direction other) {
    const int64_t enough = 8;
    if (other.contiguous && other.length >= enough) {
        return false;
    }
    return (direction.contiguous && direction.length >= enough) || direction.length > other.length;
}

#endif

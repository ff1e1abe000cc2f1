/* The kernel of maximum and average pools: folds the taps of a window in registers. */
#ifndef OPT_OPS_POOL_WINDOW_H
#define OPT_OPS_POOL_WINDOW_H

#include "opt/ops/reduce/fold.h"

/* So many codes sum exactly in f32. */
#define OPT_WINDOW_TAPS 256

typedef struct {
    opt_sheet sheet;
    plumb_dtype dtype;
    int32_t zero_point;
} opt_typed_sheet;

/* Lane i of a result folds lane i of the line of terms, moved by each tap's offset. The results
 * may not overlap the terms. */
typedef struct {
    opt_fold_kind kind; /* A maximum or a sum. */
    opt_typed_sheet results, terms;
    int64_t rows, count;
    /* In elements, between the terms of two lanes. Above 1, the terms are f32 and are followed by
     * one more element that may be read. */
    int64_t spacing;
    const int64_t *offsets; /* In bytes. */
    int64_t taps;
    float factor;         /* Of each result. For a maximum of floats it is 1. */
    const float *factors; /* For a sum, one for each lane in place of that, or NULL. */
} opt_window;

typedef void opt_window_kernel(const opt_window *window);

/* Takes any window. */
opt_window_kernel opt_window_fold;

/* A faster kernel for this one, or NULL. */
opt_window_kernel *opt_window_of_few_taps(const opt_window *window);

#endif

/* What the paths that walk in sheets share. They take maximum and average pools of tensors whose
 * innermost axis has no gaps, and hand outputs that see the same taps to one window. */
#ifndef OPT_OPS_POOL_PATCH_H
#define OPT_OPS_POOL_PATCH_H

#include "opt/ops/pool/pool.h"
#include "opt/ops/pool/window.h"

/* Outputs whose lines follow one another along `axis`. */
typedef struct {
    int64_t index[OPT_VOLUME_RANK];
    int axis;
    int64_t rows, count;
} opt_patch;

/* Whether windows can take the pool, with their lanes along this axis. */
bool opt_patches_fit(const opt_pool *self, int axis);

opt_patch opt_patch_of(const opt_walk *walk, const opt_line *line);

/* Describes the terms of the first rows that are alike, over the first `axes` spatial axes. On the
 * others, the patch's index is the input's. `offsets` has room for OPT_WINDOW_TAPS. */
opt_window opt_patch_window(const opt_call *call, const opt_patch *at, int axes, int64_t *offsets);

/* What turns a total over the first `axes` spatial axes into an output, or into its codes. */
double opt_patch_factor(const opt_pool *self, const opt_patch *at, int axes);

/* Folds a window into the first rows of the patch, and takes them off it. */
void opt_patch_finish(const opt_call *call, opt_window *window, opt_patch *at);

#endif

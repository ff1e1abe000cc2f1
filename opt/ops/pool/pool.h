/* What the paths of MaxPool, AveragePool and LpPool share. */
#ifndef OPT_OPS_POOL_POOL_H
#define OPT_OPS_POOL_POOL_H

#include "opt/core/schedule.h"
#include "opt/core/sliding.h"
#include "opt/ops/reduce/reduce.h"

typedef struct {
    opt_reduce global;        /* First, so that a global pool can run as a reduction. */
    opt_share_function *path; /* NULL for a global pool. */
    opt_sliding sliding;
    opt_tensor input, output; /* As volumes. */
    opt_walk walk;            /* Along the axis that is innermost in the input. */
    opt_fold_kind kind;
    int64_t root;
    bool raises_terms; /* To the power `root`, which no fold does. */
    bool divides, counts_padding;
    opt_tensor indices;                   /* MaxPool's second output, as a volume. */
    int64_t index_steps[OPT_VOLUME_RANK]; /* What each coordinate of the input adds to an index. */
} opt_pool;

/* The paths. The first takes any pool. The others walk in sheets, and take those that they fit. */
opt_share_function opt_pool_by_lines, opt_pool_along_channels, opt_pool_along_width;
bool opt_pool_fits_channels(const opt_pool *self);
bool opt_pool_fits_width(const opt_pool *self);

/* The only path that gives MaxPool's second output. */
opt_share_function opt_pool_with_indices;

/* The taps that fall inside the input for some output of a line. */
opt_box opt_pool_line_taps(const opt_pool *self, const opt_line *line);

/* The outputs, counted from the line's first, for which one of those taps falls inside the input.
 * Unless there are none, `row` is what it reads for them. */
opt_range opt_pool_tap_row(const opt_pool *self, const void *input, const opt_line *line,
                           const int64_t *tap, opt_row *row);

/* One axis's factor of an output's divisor. A tap past the padding, which ceil_mode allows, never
 * counts. An empty window sums to 0, so it may have any divisor but 0. */
static inline int64_t opt_pool_counted_taps(const opt_pool *self, const opt_sliding_axis *axis,
                                            int64_t output) {
    const opt_range taps = self->counts_padding
                               ? opt_steps_inside(output * axis->stride, axis->dilation,
                                                  axis->pad_begin + axis->input + axis->pad_end,
                                                  (opt_range){0, axis->kernel})
                               : opt_sliding_taps(axis, output);
    return opt_max(opt_range_length(taps), 1);
}

#endif

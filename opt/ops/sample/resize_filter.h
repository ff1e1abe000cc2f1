/* Resize with more than two taps on an axis: cubic, or with antialias. A line of the output first
 * blends lines of the input across the other axes, and then its own taps from that blend. */
#ifndef OPT_OPS_SAMPLE_RESIZE_FILTER_H
#define OPT_OPS_SAMPLE_RESIZE_FILTER_H

#include "opt/core/line.h"
#include "opt/ops/sample/resize_geometry.h"

/* The taps of the region's outputs on one axis. Those past an edge have joined the edge's own. */
typedef struct {
    int64_t taps;
    int64_t first_output, pitch;
    int64_t *firsts; /* The input of each output's first tap. The others follow it. */
    float *weights;  /* Tap after tap, `pitch` apart. */
} opt_filter_axis;

typedef struct {
    unsigned resized_axes;
    int line_axis;
    opt_filter_axis axes[PLUMB_MAX_RANK];
    int64_t scratch_bytes;
} opt_resize_filter;

/* The region is not empty. */
plumb_status opt_resize_filter_configure(opt_resize_filter *self, const opt_setup *setup,
                                         const opt_resize_geometry *geometry, int line_axis);

void opt_resize_filter_line(const opt_resize_filter *self, const opt_call *call,
                            const opt_line *line, float *scratch, opt_buffer *results);

#endif

/* Weighted sums of elements that lie at byte offsets. A tap whose weight is 0 counts as 0, whatever
 * it reads. */
#ifndef OPT_OPS_SAMPLE_BLEND_H
#define OPT_OPS_SAMPLE_BLEND_H

#include "opt/core/line.h"

typedef struct {
    int64_t count;
    int64_t pitch; /* From one tap to the next, in both lists. */
    const int64_t *offsets;
    const float *weights;
    bool takes_largest; /* Of the weighted elements, in place of their sum. */
} opt_taps;

/* Point i has its own taps, at place i of each. Lists and sums are used in whole vectors, and every
 * offset in them must be valid. There are at most OPT_LINE points. */
void opt_blend_points(opt_row origin, opt_taps taps, int64_t points, float *sums);

/* The elements of a line share their taps. The sums have room for whole vectors. */
void opt_blend_lines(opt_row line, opt_taps taps, int64_t count, float *sums);

#endif

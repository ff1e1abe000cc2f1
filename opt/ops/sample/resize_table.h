/* Where a run of Resize's outputs lies along one axis of the input, for modes nearest and linear.
 */
#ifndef OPT_OPS_SAMPLE_RESIZE_TABLE_H
#define OPT_OPS_SAMPLE_RESIZE_TABLE_H

#include "opt/ops/sample/picks.h"
#include "opt/ops/sample/resize_geometry.h"

/* As many as a cell has in a volume. */
enum { OPT_KEPT_LINES = 4 };

/* Start with a count of 0. */
typedef struct {
    opt_buffer weights;
    opt_picks picks[2];
    /* The last lines that were resampled. An enlarged image takes each several times. */
    opt_buffer kept[OPT_KEPT_LINES];
    const char *sources[OPT_KEPT_LINES];
    int oldest;
    int64_t start, count;
    int64_t low[OPT_LINE], high[OPT_LINE]; /* Byte offsets. */
    /* From the first `low` to the last `high`, or 0 if they cannot be picked. */
    int64_t run_length;
} opt_resize_table;

/* Most runs can use the table of the one before. */
void opt_resize_tabulate(opt_resize_table *table, const opt_resize_geometry *geometry, int axis,
                         int64_t stride, opt_range outputs);

/* The table's outputs for a line of the input, as lanes. They last until the next call. */
const float *opt_resize_blended(opt_resize_table *table, const opt_row *line);

/* The same for the nearest elements, in the domain of their type. They must have a run. */
const int32_t *opt_resize_picked(opt_resize_table *table, const opt_row *line);

#endif

/* Walks a box line by line, in the memory order of a leading tensor.
 *
 * Axes that follow one another without a gap in every tensor are fused, so that a dense tensor is
 * one long row. An index then runs past the extent of the inner axis; offsets stay right. */
#ifndef OPT_CORE_WALK_H
#define OPT_CORE_WALK_H

#include "opt/core/box.h"

/* The most elements in a line. A few buffers of this length fit the stack and the first cache. */
#define OPT_LINE 256

/* A step of so many elements keeps vectors full, and threads out of each other's cache lines. */
#define OPT_STEP 64

#define OPT_AXIS_BIT(axis) (1U << (axis))
#define OPT_ALL_AXES (OPT_AXIS_BIT(PLUMB_MAX_RANK) - 1)

typedef struct {
    const opt_tensor *tensors; /* All that the indices will address. The first one leads. */
    int tensor_count;
    unsigned unfused_axes; /* Their indices stay true coordinates. */
    int64_t step;          /* Elements in a step of work: a power of two, up to OPT_LINE. */
} opt_walk_rules;

typedef struct {
    opt_box box;
    int order[PLUMB_MAX_RANK]; /* The axes that move, the innermost first. */
    int depth;                 /* How many there are; at least 1. */
    int axis;                  /* Lines run along this one. */
    int64_t step;
    int64_t steps; /* The window to split. */
    /* OPT_LINE and 1, as planned. With more rows, a line that is a whole row stands for those that
     * follow it on the next axis too: a sheet. */
    int64_t longest_line, most_rows;
} opt_walk;

opt_walk opt_walk_plan(const opt_box *box, opt_walk_rules rules);

/* A walk with no fused axes, whose steps share no byte of a packed tensor. For that its rows may
 * start a little before the box, so each line goes through opt_line_inside. */
opt_walk opt_walk_plan_bytes(const opt_box *box, const opt_tensor *packed);

/* For kernels that need no buffer. */
static inline void opt_walk_lift_limits(opt_walk *walk) {
    walk->longest_line = walk->most_rows = INT64_MAX;
}

/* The elements of a row, which is cut into lines. */
static inline int64_t opt_walk_row_length(const opt_walk *walk) {
    return opt_range_length(walk->box.axes[walk->axis]);
}

static inline opt_range opt_walk_all(const opt_walk *walk) {
    return (opt_range){0, walk->steps};
}

/* for (opt_line line = opt_walk_first(walk, steps); line.count > 0; opt_walk_next(walk, &line)) */
typedef struct {
    int64_t index[PLUMB_MAX_RANK]; /* Of the first element. */
    int64_t count;
    int64_t rows;
    int64_t steps_left;
} opt_line;

opt_line opt_walk_first(const opt_walk *walk, opt_range steps);
void opt_walk_next(const opt_walk *walk, opt_line *line);

static inline opt_line opt_line_inside(const opt_walk *walk, opt_line line, const opt_box *box) {
    const int64_t before = opt_max(box->axes[walk->axis].begin - line.index[walk->axis], 0);
    line.index[walk->axis] += before;
    line.count -= before;
    return line;
}

#endif

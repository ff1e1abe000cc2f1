/* The loops and the threading of the operators that move data. The output is walked in its memory
 * order, and the operator says where the elements of each line come from. */
#ifndef OPT_OPS_MOVE_MOVER_H
#define OPT_OPS_MOVE_MOVER_H

#include "opt/core/line.h"
#include "opt/core/operator.h"

/* For a filler's own use, from one line of a share to the next. Its first word starts as 0. */
typedef struct {
    _Alignas(VEC_ALIGNMENT) int64_t words[OPT_LINE + VEC_MOST_LANES];
} opt_mover_memory;

/* A line of the output. */
typedef struct {
    const int64_t *index;
    int axis;
    int64_t count;
    opt_row row; /* Empty if the output needs runs, and so is `memory`. */
    void *memory;
} opt_destination;

typedef void opt_line_filler(const opt_call *call, const opt_destination *to);

/* The first member of an operator's state. */
typedef struct {
    opt_line_filler *fill;
    opt_walk walk;
} opt_mover;

/* `others` are the views that the operator addresses with the output's indices, on all axes but
 * the `mapped` ones. */
typedef struct {
    opt_line_filler *fill;
    const opt_tensor *const *others;
    int other_count;
    unsigned mapped_axes;
} opt_mover_rules;

plumb_status opt_mover_configure(opt_mover *self, const opt_setup *setup, opt_mover_rules rules);

plumb_status opt_mover_run(const opt_call *call);

/* Copies up to OPT_LINE elements, and requantizes them if the two rows read codes differently. */
void opt_move(opt_row to, opt_row from, int64_t count);

/* Stores up to OPT_LINE zeros, or the codes that stand for them. */
void opt_move_zeros(opt_row to, int64_t count);

/* Brings together the elements at byte `offsets` from the start of `from`. */
opt_row opt_collect(opt_row from, const int64_t *offsets, int64_t count, opt_buffer *buffer);

#endif

/* The loops and the threading of the operators that measure a group of elements, then scale each
 * by what they found. A group spans a run of axes.
 *
 * Kernels get a tile of whole groups as a sheet of f32. A group is a line of it or a column,
 * whichever follows the input's memory. A tensor that is no such sheet is staged in scratch. */
#ifndef OPT_OPS_NORMALIZE_GROUPS_H
#define OPT_OPS_NORMALIZE_GROUPS_H

#include "opt/core/operator.h"
#include "opt/ops/normalize/scaling.h"
#include "opt/ops/reduce/fold.h"
#include "opt/vector/wide.h"

/* What a pass found, for a vector of groups. */
typedef struct {
    const double *totals;
    double count, epsilon;
} opt_group_totals;

typedef struct {
    opt_fold_kind fold;
    vf32 (*conclude)(const opt_group_totals *found); /* NULL if there is no such pass. */
} opt_group_pass;

typedef struct {
    opt_group_pass centre, spread;
    opt_scaling_kernel *normalize; /* Its x is the terms of the spread, if that fold keeps them. */
} opt_group_method;

enum { OPT_GROUPS_OUTPUT, OPT_GROUPS_INPUT, OPT_GROUPS_SCALE, OPT_GROUPS_BIAS, OPT_GROUPS_TENSORS };

/* Optional outputs, which take each group's centre and spread. */
enum { OPT_GROUPS_CENTRES = 1, OPT_GROUPS_SPREADS };

/* How kernels see one tensor. */
typedef struct {
    bool staged;
    int64_t scratch_offset;
    int64_t pitch;
    bool repeats;
    bool shared; /* Staged once for all groups of a tile, which have the same elements. */
} opt_group_view;

/* An operator's whole state. It sets the fields above the gap. */
typedef struct {
    const opt_group_method *method;
    double epsilon;
    opt_tensor tensors[OPT_GROUPS_TENSORS]; /* A scale and a bias, with the input's shape. */

    int tensor_count;
    opt_walk groups;
    opt_box members, written; /* Of one group: all, and those in the region. */
    int64_t member_count;
    bool across; /* A group is a column. */
    int64_t tile_groups;
    opt_tensor stage; /* The strides of a staged tile. */
    opt_group_view views[OPT_GROUPS_TENSORS];
    int64_t scratch_bytes;
    opt_walk_rules chained; /* The stage, and the operands of the node's chain. */
    int64_t pieces; /* If not 0, so many threads share each group, whose members lie on one axis. */
    int member_axis;
} opt_groups;

/* Checks the output's shape, and plans groups that span a set of axes. */
plumb_status opt_groups_configure(opt_groups *self, const opt_setup *setup, unsigned axes);

plumb_status opt_groups_run(const opt_call *call);

/* For the two above. The plan is false unless the groups are few and long. */
bool opt_long_groups_plan(opt_groups *self, const opt_node *node);
plumb_status opt_long_groups_request(const opt_groups *self, const opt_setup *setup);
plumb_status opt_long_groups_run(const opt_call *call);

#endif

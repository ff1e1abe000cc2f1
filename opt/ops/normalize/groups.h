/* The loops and the threading of the operators that measure a group of elements, then scale each
 * by what they found. A group spans a run of axes.
 *
 * Vectors run along one group or across neighbouring groups, whichever follows the input's memory.
 * Kernels cannot tell: they get the measures of each lane's group as lines too. */
#ifndef OPT_OPS_NORMALIZE_GROUPS_H
#define OPT_OPS_NORMALIZE_GROUPS_H

#include "opt/core/operator.h"
#include "opt/ops/reduce/fold.h"
#include "opt/wide.h"

typedef struct {
    opt_buffer centre, spread;
} opt_measures;

typedef struct {
    float *results;
    const float *x;
    const opt_measures *measures;
    int64_t count;
} opt_group_lines;

typedef void opt_group_kernel(opt_group_lines lines);

/* What a pass found, for a vector of groups. */
typedef struct {
    vf64 total, count, epsilon;
} opt_group_totals;

typedef struct {
    opt_group_kernel *terms; /* NULL to fold the elements themselves. */
    opt_fold_kind fold;
    vf32 (*conclude)(const opt_group_totals *found); /* NULL if there is no such pass. */
} opt_group_pass;

typedef struct {
    opt_group_pass centre, spread;
    opt_group_kernel *normalize;
} opt_group_method;

enum { OPT_GROUPS_INPUT, OPT_GROUPS_OUTPUT, OPT_GROUPS_SCALE, OPT_GROUPS_BIAS, OPT_GROUPS_TENSORS };

/* An operator's whole state. It sets the fields above the gap. */
typedef struct {
    const opt_group_method *method;
    double epsilon;
    opt_tensor tensors[OPT_GROUPS_TENSORS]; /* A scale and a bias, with the input's shape. */

    opt_walk groups;
    opt_walk members, written; /* Of one group: all, and those in the region. */
    int64_t member_count;
    bool across;
} opt_groups;

/* Checks the output's shape, and plans groups that span a set of axes. */
plumb_status opt_groups_configure(opt_groups *self, const opt_setup *setup, unsigned axes);

plumb_status opt_groups_run(const opt_call *call);

/* Defines the kernel `name` from an expression in the vectors `x`, `centre` and `spread`. */
#define OPT_GROUP_KERNEL(name, expression)                                                         \
    VEC_INLINE void name##_vector(int64_t first, int64_t lanes, opt_group_lines lines) {           \
        const vf32 x = vf32_load_part(lines.x + first, lanes);                                     \
        const vf32 centre = vf32_load(lines.measures->centre.reals + first);                       \
        const vf32 spread = vf32_load(lines.measures->spread.reals + first);                       \
        (void)centre, (void)spread;                                                                \
        vf32_store_part(lines.results + first, expression, lanes);                                 \
    }                                                                                              \
    static void name(opt_group_lines lines) {                                                      \
        OPT_EACH_VECTOR(lines.count, name##_vector, lines);                                        \
    }

#endif

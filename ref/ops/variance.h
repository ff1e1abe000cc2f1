/* The mean and variance of a group, for the instance and layer normalisations. */
#ifndef REF_OPS_VARIANCE_H
#define REF_OPS_VARIANCE_H

#include "ref/ops/groups.h"

/* Concludes a pass that summed the squared deviations from the group's centre. */
void ref_conclude_variance(const ref_context *ctx, ref_group *group, const ref_problem *problem);

/* The bound of an element allows for any error of the mean, and in a long group that hides a wrong
 * variance. But a kernel has only one mean for a group, which shifts all its elements alike. This
 * counts the groups of a block for which no one shift brings every element within a tight bound.
 * `scale` and `bias` are shaped as the output. Negative means no memory. */
int64_t ref_count_inconsistent_groups(const ref_context *ctx, const ref_problem *problem,
                                      const ref_groups *groups, const ref_view *scale,
                                      const ref_view *bias, const ref_view *actual,
                                      const ref_box *block);

#endif

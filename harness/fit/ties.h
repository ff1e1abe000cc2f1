/* Changes one extent of a problem together with the numbers that its shape rule ties to it, such as
 * the depth of both operands of a product, or a channel count and `group`. */
#ifndef HARNESS_FIT_TIES_H
#define HARNESS_FIT_TIES_H

#include "harness/problem/problem.h"

/* Axes count from the last, so that problems of different ranks can be compared. */
typedef struct {
    int slot, from_end;
} extent_position;

/* Negative if there is no such axis. */
int64_t extent_at(const ref_problem *oracle, extent_position at);

/* Also changes the numbers that equal the extent both in this problem and in `model`. */
void set_extent_as_in(ref_problem *oracle, extent_position at, int64_t value,
                      const ref_problem *model);

/* Also changes the fewest equal numbers that keep the problem valid. False if none do. */
bool set_extent_validly(ref_problem *oracle, extent_position at, int64_t value);

#endif

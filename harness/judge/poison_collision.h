/* Any 8-bit poison is the right answer for some elements, which would then pass unwritten. Those
 * get another, if the expected values are kept. */
#ifndef HARNESS_JUDGE_POISON_COLLISION_H
#define HARNESS_JUDGE_POISON_COLLISION_H

#include "harness/data/expected.h"

bool has_poison_collisions(const expected_output *expected);

/* What an element that expects this value holds before the run, in an output filled with `poison`.
 */
uint32_t poison_of_element(const expected_output *expected, const ref_result *result,
                           uint32_t poison);

/* Puts that into an output that is filled with `poison`. Returns whether every element is
 * then sure to be wrong. */
bool replace_colliding_poison(const expected_output *expected, const ref_view *output,
                              const plumb_region *region, uint32_t poison);

#endif

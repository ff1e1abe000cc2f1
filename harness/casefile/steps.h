/* Reads `then`, the fused steps of a case. */
#ifndef HARNESS_CASEFILE_STEPS_H
#define HARNESS_CASEFILE_STEPS_H

#include "harness/casefile/values.h"

/* Replaces the problem's operator with the fused one, if there are steps. */
bool read_steps(scope *in, ref_problem *oracle);
bool read_attributes_of_steps(scope *in, ref_problem *oracle);

/* The tensor of each input slot, or NULL, from `inputs` and from the steps. Sets the count. */
bool find_inputs(scope *in, ref_problem *oracle, const node **tensors);

#endif

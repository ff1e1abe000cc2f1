/* The data of the first run of `rerun` and `repeat`. Every element differs from the real one, and
 * the oracle is asked for a pattern that changes the result, so that an input which is kept shows.
 */
#ifndef HARNESS_TRIAL_PRIOR_DATA_H
#define HARNESS_TRIAL_PRIOR_DATA_H

#include "harness/trial/placed_tensors.h"

/* Replaces the first `count` inputs. The real ones must be in place. */
void write_prior_data(const placed_tensors *tensors, const test_inputs *inputs,
                      const ref_arithmetic *declared, int count);

#endif

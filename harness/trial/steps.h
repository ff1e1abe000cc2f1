/* The steps of which lifecycles are made. Each returns false once the verdict is reached. */
#ifndef HARNESS_TRIAL_STEPS_H
#define HARNESS_TRIAL_STEPS_H

#include "harness/trial/calls.h"

typedef bool step(attempt *now);

/* Holds the oracle to the answer that the case states, if the inputs are at hand. */
step check_known_answer;

/* Configures the backend, twice if it is first asked what padding it wants. */
step configure;

/* Gives the tensors and the workspace their memory, and the inputs their data. */
step place_tensors;

step write_inputs, restore_first_input;
step poison_workspace, poison_output;

/* Data in which every element differs from the real one. */
step write_prior_inputs, write_prior_first_input;

/* Each configures and runs another problem, for the operator to prepare what it would then keep.
 * The first has another shape and the other layout, and the second another attribute. */
step run_another_shape, run_another_attribute;

/* Has a problem refused, which must leave the operator as it was. */
step offer_wrong_output_shape;

/* Runs that are not judged. In the first every slot lies at another address, and in the second only
 * the first input and the output. */
step run_elsewhere, run_to_prepare_weights;

step run, run_with_same_weights;

/* Inspects the memory, and compares the output. */
step judge;

/* Of a problem that its operator forbids. */
step expect_configure_to_refuse;

#endif

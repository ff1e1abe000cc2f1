/* The other problems of `reconfigure` and `retune`. They are found by asking the oracle what it
 * accepts, so no operator is known here. */
#ifndef HARNESS_TRIAL_PRIOR_PROBLEM_H
#define HARNESS_TRIAL_PRIOR_PROBLEM_H

#include "ref/oracle.h"

/* Both take a `choice` that counts from 0, and return false past the last. Later choices are closer
 * to the original, for a backend that takes few problems. They share the original's scales. */

/* A valid problem with another shape, and an attribute less, as far as the operator allows. */
bool make_prior_problem(const ref_problem *original, uint64_t key, int choice, ref_problem *prior);

/* The same inputs with one seeded attribute at its default, or in the end with none. */
bool make_retuned_problem(const ref_problem *original, uint64_t key, int choice,
                          ref_problem *prior);

/* Gives a problem an output shape that no operator rule allows for it. */
void spoil_output_shape(ref_problem *problem);

#endif

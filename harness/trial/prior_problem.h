/* The other problems of `reconfigure` and `retune`. They are found by asking the oracle what it
 * accepts, so no operator is known here. */
#ifndef HARNESS_TRIAL_PRIOR_PROBLEM_H
#define HARNESS_TRIAL_PRIOR_PROBLEM_H

#include "ref/oracle.h"

/* A valid problem with another shape, and an attribute less, as far as the operator allows. It
 * shares the original's scales. */
void make_prior_problem(const ref_problem *original, uint64_t key, ref_problem *prior);

/* The same inputs with one seeded attribute at its default, if the operator allows that for any. */
void make_retuned_problem(const ref_problem *original, uint64_t key, ref_problem *prior);

/* Gives a problem an output shape that no operator rule allows for it. */
void spoil_output_shape(ref_problem *problem);

#endif

/* What each lifecycle does, in order. */
#ifndef HARNESS_TRIAL_LIFECYCLES_H
#define HARNESS_TRIAL_LIFECYCLES_H

#include "harness/trial/steps.h"

/* The list ends with NULL. */
step *const *steps_of(const trial *t, const attempt_options *options);

#endif

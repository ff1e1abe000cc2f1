/* A trial of a problem that has no other variant to share its data with. */
#ifndef HARNESS_TRIAL_SINGLE_H
#define HARNESS_TRIAL_SINGLE_H

#include "harness/trial/trial.h"

/* The verdict has no `output`, so there is nothing to free. */
verdict run_single_variant(backend_session *session, const problem_spec *problem,
                           const variant_spec *variant, uint64_t seed);

#endif

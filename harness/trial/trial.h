/* Runs one variant on one backend, as often as it takes to judge it. */
#ifndef HARNESS_TRIAL_TRIAL_H
#define HARNESS_TRIAL_TRIAL_H

#include "harness/backend/session.h"

/* Begins the end of a message, if only a later round of data failed. */
#define PLANTED_REMARK " (with "

/* Free the verdict's `output` afterwards. */
void run_trial(backend_session *session, test_data *data, const variant_spec *variant,
               verdict *out);

/* Times a variant that has passed its trial: one run to prepare the weights, then runs with
 * PLUMB_RUN_SAME_WEIGHTS for about `seconds`. The verdict says only whether they all returned. */
laps time_trial(backend_session *session, test_data *data, const variant_spec *variant,
                double seconds, verdict *out);

/* Turns a verdict into the failure that a late access in its trial earns, unless it has a graver
 * one. Returns whether it did. */
bool charge_late_access(verdict *out, const late_access *access);

#endif

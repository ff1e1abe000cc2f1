/* Runs one variant on one backend, as often as it takes to judge it. */
#ifndef HARNESS_TRIAL_TRIAL_H
#define HARNESS_TRIAL_TRIAL_H

#include "harness/backend/session.h"
#include "harness/judge/verdict.h"
#include "harness/trial/placed_tensors.h"

/* Begins the end of a message, if only a later round of data failed. */
#define PLANTED_REMARK " (with "

typedef struct {
    const placed_tensors *tensors;
    const test_inputs *inputs;
    expected_cache *expected;
    ref_arithmetic declared;
    bool has_output; /* The judged run began, so the tensors have their memory. */
} failed_attempt;

typedef struct {
    backend_session *session;
    test_data *data;
    const variant_spec *variant;
    /* Sees the tensors of each failure while they last. May be NULL. */
    void (*on_failure)(void *context, const failed_attempt *failed);
    void *context;
} trial;

/* Free the verdict's `output` afterwards. */
void run_trial(const trial *t, verdict *out);

/* Times a variant that has passed its trial: one run to prepare the weights, then runs with
 * PLUMB_RUN_SAME_WEIGHTS for about `seconds`. The verdict says only whether they all returned. */
laps time_trial(const trial *t, double seconds, verdict *out);

/* Turns a verdict into the failure that a late access in its trial earns, unless it has a graver
 * one. Returns whether it did. */
bool charge_late_access(verdict *out, const late_access *access);

#endif

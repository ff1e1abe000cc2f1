/* An attempt's calls of its backend, and the verdict that each way of going wrong earns. Whatever
 * returns false has set the verdict. */
#ifndef HARNESS_TRIAL_CALLS_H
#define HARNESS_TRIAL_CALLS_H

#include "harness/trial/attempt.h"

/* One that is under way. */
typedef struct {
    backend_session *session;
    test_data *data;
    ref_arithmetic declared;
    attempt_options options;
    attempt_findings found;
    verdict *out;
    placed_tensors tensors;
    reply answer;    /* To the last call. */
    reply plan;      /* To the last good configure of the real problem. */
    bool has_output; /* The judged run has begun. */
    bool configured; /* The worker holds an operator. */
} attempt;

/* Skips the variant, unless `skip_reason` is NULL. */
bool skip_if(attempt *now, const char *skip_reason);

/* Starts one if none runs, and sets its time-out. */
bool start_worker(attempt *now);

/* Any status will do. was_accepted() then insists on PLUMB_OK. */
bool call_configure(attempt *now, const placed_tensors *tensors, bool negotiating);
bool was_accepted(attempt *now, const char *call);

/* `fault` says why configure must refuse the problem. Either way of refusing will do. */
bool expect_refusal(attempt *now, const placed_tensors *tensors, const char *fault);

/* These have the meanings that they have in a run_order. */
typedef struct {
    bool prior_run, same_weights;
} run_kind;

bool call_run(attempt *now, const placed_tensors *tensors, run_kind kind);
void call_destroy(attempt *now);

#endif

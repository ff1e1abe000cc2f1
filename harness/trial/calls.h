/* A trial's calls of its backend, and the verdict that each way of going wrong earns. */
#ifndef HARNESS_TRIAL_CALLS_H
#define HARNESS_TRIAL_CALLS_H

#include "harness/trial/attempt.h"

/* Each step returns false once the verdict is reached. */
typedef struct {
    backend_session *session;
    test_data *data;
    verdict *out;
    attempt *how;
    double timed_seconds; /* Or 0. */
    placed_tensors tensors;
    reply answer;    /* To the last call. */
    reply plan;      /* To the last good configure of the real problem. */
    bool placed;     /* The run that counts has begun. */
    bool configured; /* The worker holds an operator. */
} trial;

/* Skips the variant, unless `skip_reason` is NULL. */
bool skip_if(trial *t, const char *skip_reason);

/* Starts one if none runs, and sets its time-out. */
bool start_worker(trial *t);

/* Any status will do. was_accepted() then insists on PLUMB_OK. */
bool send_configure(trial *t, const placed_tensors *tensors, bool negotiating);
bool was_accepted(trial *t, const char *call);

/* `fault` says why configure must refuse the problem. Either way of refusing will do. */
bool expect_refusal(trial *t, const placed_tensors *tensors, const char *fault);

/* Only a rehearsal leaves the operator alive. */
bool run_as_placed(trial *t, bool prior_run);
void destroy_operator(trial *t);

#endif

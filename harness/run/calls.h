/* A trial's calls of its backend, and the verdict that each way of going wrong earns. */
#ifndef HARNESS_RUN_CALLS_H
#define HARNESS_RUN_CALLS_H

#include "harness/run/attempt.h"

/* Each step returns false once the verdict is reached. */
typedef struct {
    bench *place;
    subject *it;
    verdict *out;
    attempt *how;
    double timed_seconds; /* Or 0. */
    stage scene;
    reply answer;    /* To the last call. */
    reply plan;      /* To the last good configure of the real problem. */
    bool placed;     /* The run that counts has begun. */
    bool configured; /* The worker holds an operator. */
} trial;

/* Skips the variant, unless `obstacle` is NULL. */
bool skip_if(trial *t, const char *obstacle);

/* Starts one if none runs, and sets its time-out. */
bool start_worker(trial *t);

/* Any status will do. was_accepted() then insists on PLUMB_OK. */
bool send_configure(trial *t, const stage *scene, bool negotiating);
bool was_accepted(trial *t, const char *call);

/* `fault` says why configure must refuse the problem. Either way of refusing will do. */
bool expect_refusal(trial *t, const stage *scene, const char *fault);

/* Only a rehearsal leaves the operator alive. */
bool run_as_staged(trial *t, bool rehearsal);
void destroy_operator(trial *t);

#endif

/* Runs one variant on one backend, and judges it. */
#ifndef HARNESS_RUN_TRIAL_H
#define HARNESS_RUN_TRIAL_H

#include "harness/judge/verdict.h"
#include "harness/memory/store.h"
#include "harness/run/backend.h"
#include "harness/run/stage.h"
#include "harness/transport/link.h"

/* A backend's place in one job. Its worker is started when it is needed, and again if it dies. */
typedef struct {
    const backend *target;
    worker_link link;
    store *memory;
    int64_t timeout; /* Seconds, or 0 to leave it to the case. */
    /* Sees a failed trial's tensors while they last. `placed` says whether they got their memory.
     * May be NULL. */
    void (*on_failure)(void *context, const stage *scene, bool placed);
    void *context;
    bool aligns; /* Every tensor begins on a page, as one that is timed should. */
} bench;

/* Free the verdict's `output` afterwards. */
void run_trial(bench *place, subject *it, const variant_spec *variant, verdict *out);

/* Times a variant that has passed its trial: one run to prepare the weights, then runs with
 * PLUMB_RUN_SAME_WEIGHTS for about `seconds`. The verdict says only whether they all returned. */
laps time_trial(bench *place, subject *it, const variant_spec *variant, double seconds,
                verdict *out);

#endif

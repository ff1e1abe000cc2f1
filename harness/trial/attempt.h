/* Takes a variant through its lifecycle once, and judges what that leaves. */
#ifndef HARNESS_TRIAL_ATTEMPT_H
#define HARNESS_TRIAL_ATTEMPT_H

#include "harness/backend/session.h"
#include "harness/trial/unwritten.h"

/* Zeros make a plain attempt. */
typedef struct {
    bool real_threads;  /* Even if the variant asks for a replay. */
    int stall_pattern;  /* If not 0, threads are stalled, differently for each. */
    suspects *suspects; /* Of a first attempt to be found, or of a second to be cleared; or NULL. */

    /* What it met. */
    bool untracked[2];       /* As in replay_finding. */
    bool has_own_threads;    /* They were seen alive, or */
    bool stalled_own_thread; /* they touched a tensor in it. */
    bool missed_fault;       /* The worker died of a signal that it should have handled. */
} attempt;

/* Free the verdict's `output` afterwards. */
void run_attempt(backend_session *session, test_data *data, const variant_spec *variant,
                 attempt *how, verdict *out);

/* Lets the failure of a further attempt replace the verdict, and returns whether there was one.
 * Takes the further verdict's `output`. */
bool adopt_failure(verdict *out, verdict *further);

#endif

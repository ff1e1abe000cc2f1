/* Takes a variant through its lifecycle once, and judges what that leaves. */
#ifndef HARNESS_TRIAL_ATTEMPT_H
#define HARNESS_TRIAL_ATTEMPT_H

#include "harness/trial/trial.h"
#include "harness/trial/unwritten.h"

/* Zeros make a plain attempt. */
typedef struct {
    bool only_configures; /* It passes if the backend takes the variant. */
    bool real_threads;    /* Even if the variant asks for a replay. */
    int stall_pattern;    /* If not 0, threads are stalled, differently for each. */
    double timed_seconds; /* If not 0, the run is timed for so long, and not judged. */
    /* Where a first attempt lists the elements that equal their poison, and what a second one is
     * to clear. Each may be NULL. */
    maybe_unwritten *to_list, *to_clear;
} attempt_options;

/* What its last run showed, besides the verdict. */
typedef struct {
    bool untracked[2];       /* As in replay_finding. */
    bool has_own_threads;    /* They were seen alive, or */
    bool stalled_own_thread; /* they touched a tensor in it. */
    bool missed_fault;       /* The worker died of a signal that it should have handled. */
    bool met_late_access;    /* In any of its runs. */
    bool lost_link;          /* For good, so the verdict is void. */
    laps timed;
} attempt_findings;

/* Free the verdict's `output` afterwards. */
attempt_findings run_attempt(const trial *t, attempt_options options, verdict *out);

/* Lets the failure of a further attempt replace the verdict, and returns whether there was one.
 * Takes the further verdict's `output`. */
bool adopt_failure(verdict *out, verdict *further);

#endif

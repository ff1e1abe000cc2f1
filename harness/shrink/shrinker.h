/* Holds the smallest draft that is known to fail, and tries others against it. */
#ifndef HARNESS_SHRINK_SHRINKER_H
#define HARNESS_SHRINK_SHRINKER_H

#include <signal.h>

#include "harness/run/trial.h"
#include "harness/shrink/draft.h"

typedef struct {
    bench *place;
    const volatile sig_atomic_t *stop;
    draft best;
    verdict failure; /* Of the best, without its output. */
    int attempts;    /* For each draft: more than one if the failure comes and goes. */
    int hang_wait;   /* Seconds after which a small draft counts as hung, or 0 for the time-out. */
    double most_work;
    int64_t trials, steps;
    void *tried; /* A tsearch tree of texts. */
} shrinker;

/* Makes `best` as small as it gets. Set the first four fields. Returns false if it does not fail
 * again. */
bool shrink(shrinker *it);

/* Runs a draft from its text, as the committed case will be run. Returns whether it fails for the
 * same reason as the best, and then has the verdict in `failure`. */
bool fails_alike(shrinker *it, const draft *candidate);

/* Takes the draft, and returns whether it has become the best. */
bool offer(shrinker *it, draft candidate);

void forget_trials(shrinker *it);

/* Each tries all of its steps once. Every step makes something smaller and nothing larger. */
void shrink_settings(shrinker *it);
void shrink_numbers(shrinker *it);
void shrink_axes(shrinker *it);

#endif

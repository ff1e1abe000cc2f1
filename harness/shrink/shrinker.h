/* Holds the smallest draft that is known to fail, and tries others against it. */
#ifndef HARNESS_SHRINK_SHRINKER_H
#define HARNESS_SHRINK_SHRINKER_H

#include <signal.h>

#include "harness/run/trial.h"
#include "harness/shrink/draft.h"

#define MOST_CURES (REF_MAX_ATTRIBUTES + 8)

typedef struct {
    bench *place;
    const volatile sig_atomic_t *stop;
    draft best;
    verdict failure; /* Of the best, without its output. */
    int attempts;    /* For each draft: more than one if the failure comes and goes. */
    int hang_wait;   /* Seconds after which a small draft counts as hung, or 0 for the time-out. */
    double most_work;
    int cure_count;
    const char *cures[MOST_CURES]; /* Keys of a case. Without any one, the first draft passes. */
    int64_t trials, steps;
    void *tried; /* A tsearch tree of texts. */
} shrinker;

/* Makes `best` as small as it gets. Set the first four fields. Returns false if it does not fail
 * again. */
bool shrink(shrinker *it);

typedef enum { DRAFT_PASSES, DRAFT_FAILS, DRAFT_UNJUDGED } draft_outcome;

/* Runs a draft once from its text, as the committed case will be run. A failure for another reason
 * than the best's is left unjudged. */
draft_outcome try_draft(shrinker *it, const draft *candidate);

/* Runs it likewise. Returns whether it fails as the best does, and then has the verdict in
 * `failure`. */
bool fails_alike(shrinker *it, const draft *candidate);

bool drafts_differ(const draft *a, const draft *b);

/* Gives a draft the other default fill, and so the other guards. False if it has neither. */
bool swap_fill(draft *it);

void find_cures(shrinker *it);
bool has_the_same_cures(shrinker *it, const draft *candidate);

/* Takes the draft, and returns whether it has become the best. */
bool offer(shrinker *it, draft candidate);

void forget_trials(shrinker *it);

/* Each tries all of its steps once. Every step makes something smaller and nothing larger. */
void shrink_settings(shrinker *it);
void shrink_numbers(shrinker *it);
void shrink_axes(shrinker *it);

#endif

/* Holds the smallest candidate that is known to fail, and tries others against it. */
#ifndef HARNESS_SHRINK_SHRINKER_H
#define HARNESS_SHRINK_SHRINKER_H

#include <stdatomic.h>

#include "harness/shrink/candidate.h"
#include "harness/trial/trial.h"

#define MOST_NEEDED (REF_MAX_ATTRIBUTES + 8)

typedef enum { SHRINK_UNFINISHED, SHRINK_FINISHED, SHRINK_DID_NOT_FAIL } shrink_outcome;

typedef struct {
    backend_session *session;
    const atomic_bool *stop;
    shrink_candidate best;
    verdict failure; /* Of the best, without its output. */
    shrink_outcome outcome;
    int attempts;  /* For each candidate: more than one if the failure comes and goes. */
    int hang_wait; /* Seconds after which a small candidate counts as hung, or 0 for the time-out.
                    */
    double most_work;
    int needed_count;
    const char
        *needed[MOST_NEEDED]; /* Keys of a case. Without any one, the first candidate passes. */
    int needless_count;
    const char *needless[MOST_NEEDED]; /* Without any one of these, it still fails. */
    int64_t trials, steps;
    void *tried; /* A tsearch tree of hashes. */
} shrinker;

/* Makes `best` as small as it gets. Set the first four fields. Returns false if it does not fail
 * again. */
bool shrink(shrinker *self);

typedef enum { CANDIDATE_PASSES, CANDIDATE_FAILS, CANDIDATE_UNJUDGED } candidate_outcome;

/* Runs a candidate once. A failure for another reason
 * than the best's is left unjudged. */
candidate_outcome try_candidate(shrinker *self, const shrink_candidate *candidate);

/* Runs it likewise. Returns whether it fails as the best does, and then has the verdict in
 * `failure`. */
bool fails_alike(shrinker *self, const shrink_candidate *candidate);

bool candidates_differ(const shrink_candidate *a, const shrink_candidate *b);

/* Gives a candidate the other default fill, and so the other guards. False if it has neither. */
bool swap_fill(shrink_candidate *candidate);

void find_needed_settings(shrinker *self);
bool needs_the_same_settings(shrinker *self, const shrink_candidate *candidate);

/* The best candidate, less what only the way of shrinking has made it need. It may be invalid. */
shrink_candidate without_needless_settings(const shrinker *self);

/* Takes the candidate, and returns whether it has become the best. */
bool offer(shrinker *self, shrink_candidate candidate);

void forget_trials(shrinker *self);

/* Each tries all of its steps once. Every step makes something smaller and nothing larger. */
void shrink_settings(shrinker *self);
void shrink_numbers(shrinker *self);
void shrink_axes(shrinker *self);

#endif

#include "harness/search/investigate.h"

#include <stdlib.h>

/* A failure that has all that an old cause needs may still be a new bug. Such failures are shrunk
 * while that takes under one trial for so many draws. */
#define DRAWS_A_SHRINKING_TRIAL 2

/* Of the old causes that could explain it, the one that needs the most. */
static finding *likeliest_cause(const cause_memory *causes, const failure_cause *unshrunk) {
    finding *likeliest = NULL;
    for (int64_t i = 0; i < causes->count; i++) {
        const failure_cause *old = &causes->items[i]->cause;
        if (old->op == unshrunk->op && old->reason == unshrunk->reason &&
            has_features(unshrunk->needs, old->needs) &&
            (!likeliest ||
             __builtin_popcountll(old->needs) > __builtin_popcountll(likeliest->cause.needs))) {
            likeliest = causes->items[i];
        }
    }
    return likeliest;
}

static void remember(cause_memory *causes, finding *found) {
    for (int64_t i = 0; i < causes->count; i++) {
        if (causes->items[i] == found) {
            return;
        }
    }
    causes->items = grow(causes->items, causes->count, sizeof(finding *));
    causes->items[causes->count++] = found;
}

/* So that it outlasts a search that is killed while it shrinks. */
static finding *save_provisionally(search *shared, const shrinker *unshrunk) {
    const failure_cause cause = cause_of(unshrunk);
    pthread_mutex_lock(&shared->lock);
    finding *found = add_finding(&shared->findings, unshrunk->session->target, &cause);
    found->provisional = true;
    found->failures = 1;
    offer_case(&shared->findings, found, unshrunk);
    pthread_mutex_unlock(&shared->lock);
    return found;
}

static const known_rule *excuse_for(const investigation *self, const failure_cause *cause,
                                    const shrinker *shrunk) {
    pthread_mutex_lock(&self->shared->lock);
    const finding *found = find_finding(&self->shared->findings, self->session->target, cause);
    pthread_mutex_unlock(&self->shared->lock);
    return found ? found->excuse : excuse_by_cause(self->excuses, cause, shrunk);
}

static void announce(search *shared, const finding *found) {
    progress_hide(&shared->bar);
    fprintf(stderr, "Found: %s in %s on %s\n", reason_words[found->cause.reason],
            found->cause.op->name, found->target->name);
}

/* Call it with the lock. */
static finding *keep(const investigation *self, const shrinker *shrunk, const known_rule *excuse) {
    finding_list *all = &self->shared->findings;
    const failure_cause cause = cause_of(shrunk);
    finding *found = find_finding(all, self->session->target, &cause);
    if (!found) {
        found = add_finding(all, self->session->target, &cause);
        found->excuse = excuse;
    }
    if (!found->excuse && !found->path) {
        announce(self->shared, found);
    }
    if (!found->excuse) {
        offer_case(all, found, shrunk);
    }
    remember(self->causes, found);
    return found;
}

/* In a fresh worker, as the case will be run. */
static void shrink_alone(const investigation *self, shrinker *failure) {
    session_retire(self->session);
    self->session->late_wait = failure->failure.reason == REASON_LATE_WRITE ? LATE_SECONDS : 0;
    shrink(failure);
    self->causes->shrinking_trials += failure->trials;
}

/* NULL if an entry for its settings excuses what it shrinks to. */
static finding *shrink_to_cause(const investigation *self, shrinker *failure, finding *likeliest) {
    search *shared = self->shared;
    finding *provisional = likeliest ? NULL : save_provisionally(shared, failure);
    shrink_alone(self, failure);
    const failure_cause cause = cause_of(failure);
    const bool listed = excuse_by_settings(self->excuses, &failure->best, cause.reason);
    const known_rule *excuse = listed ? NULL : excuse_for(self, &cause, failure);
    self->session->late_wait = 0;
    /* Half shrunk, it would pass for a new cause. */
    if (likeliest && *failure->stop) {
        return likeliest;
    }
    pthread_mutex_lock(&shared->lock);
    if (provisional) {
        remove_finding(&shared->findings, provisional);
    }
    finding *found = listed ? NULL : keep(self, failure, excuse);
    pthread_mutex_unlock(&shared->lock);
    return found;
}

bool investigate(const investigation *self, const shrink_candidate *failed, const verdict *result) {
    if (excuse_by_settings(self->excuses, failed, result->reason)) {
        return true;
    }
    search *shared = self->shared;
    shrinker failure = {self->session, &shared->stop_shrinking, candidate_copy(failed),
                        .failure = *result};
    const failure_cause unshrunk = cause_of(&failure);
    finding *found = likeliest_cause(self->causes, &unshrunk);
    if (!found || self->causes->shrinking_trials * DRAWS_A_SHRINKING_TRIAL < self->causes->draws) {
        found = shrink_to_cause(self, &failure, found);
    }
    candidate_free(&failure.best);
    if (found) {
        pthread_mutex_lock(&shared->lock);
        found->failures++;
        pthread_mutex_unlock(&shared->lock);
    }
    return !found || found->excuse;
}

/* What the jobs of `explore` share. The work is cut into lanes, each a sequence of draws of one
 * operator on one backend. What a lane draws, and what it shrinks, does not depend on the clock or
 * on other lanes, so a seed gives the same draws on any number of jobs. */
#ifndef HARNESS_SEARCH_SEARCH_H
#define HARNESS_SEARCH_SEARCH_H

#include <pthread.h>

#include "harness/explore/sequence.h"
#include "harness/report/progress.h"
#include "harness/results/tally.h"
#include "harness/schedule/plan.h"
#include "harness/search/findings.h"

/* The causes that a lane has met. */
typedef struct {
    int64_t count;
    finding **items;
    int64_t draws, shrinking_trials;
} cause_memory;

typedef struct {
    int backend_number;
    draw_sequence sequence;
    cause_memory causes;
    int64_t draws_left;

    /* Under the search's lock. */
    verdict_counts counts;
    double seconds;
    bool taken;
} search_lane;

typedef struct {
    const ref_operator *const *ops; /* Ends with NULL. */
    uint64_t seed;
    double seconds; /* Or infinity. */
} search_request;

typedef struct {
    const run_plan *plan;
    int lane_count;
    search_lane *lanes;
    double turn_seconds; /* For which a job stays with a lane. */
    atomic_bool stop_drawing, stop_shrinking;

    pthread_mutex_t lock; /* Over all that follows. */
    finding_list findings;
    progress bar;
    int running; /* Jobs. */
} search;

/* Returns with the lock held. After an interruption, whose signal it returns, a job may still be
 * running, and the search must not be closed. */
int run_search(search *self, const run_plan *plan, const search_request *wanted);
void search_close(search *self);

#endif

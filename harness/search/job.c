#include "harness/search/job.h"

#include <errno.h>
#include <stdlib.h>

#include "harness/os/clock.h"
#include "harness/search/investigate.h"
#include "harness/transport/target.h"
#include "harness/trial/single.h"

/* More than run within LATE_SECONDS. */
#define RECENT_DRAWS 1024
/* A lane of which so many were all refused gets only a small share of the time. */
#define REFUSALS_TO_DOUBT 500
#define SHARE_OF_A_DOUBTED_LANE 0.05

typedef struct {
    int64_t trial;
    search_lane *lane;
    draw_recipe recipe;
    verdict_kind counted_as;
} recent_draw;

typedef struct {
    backend_session session;
    backend_excuses excuses;
    /* A late access may belong to a lane that another job has by now. */
    cause_memory late_causes;
    recent_draw recent[RECENT_DRAWS]; /* By trial. */
    recent_draw *newest;
    int64_t last_shrinking_trial;
} job_backend;

/* The one that has had the least time. NULL if the search is over, or other jobs have the rest. */
static search_lane *take_lane(search *shared) {
    search_lane *next = NULL;
    pthread_mutex_lock(&shared->lock);
    for (int i = 0; !shared->stop_drawing && i < shared->lane_count; i++) {
        search_lane *lane = &shared->lanes[i];
        if (!lane->taken && lane->draws_left > 0 && (!next || lane->seconds < next->seconds)) {
            next = lane;
        }
    }
    if (next) {
        next->taken = true;
    }
    pthread_mutex_unlock(&shared->lock);
    return next;
}

static void return_lane(search *shared, search_lane *lane, double seconds) {
    pthread_mutex_lock(&shared->lock);
    const bool doubted = count_that_ran(&lane->counts) == 0 &&
                         lane->counts.of[VERDICT_UNSUPPORTED] >= REFUSALS_TO_DOUBT;
    lane->seconds += doubted ? seconds / SHARE_OF_A_DOUBTED_LANE : seconds;
    lane->taken = false;
    pthread_mutex_unlock(&shared->lock);
}

static void count_as(search *shared, recent_draw *draw, verdict_kind kind) {
    pthread_mutex_lock(&shared->lock);
    if (draw->counted_as == VERDICT_COUNT) {
        draw->lane->draws_left--;
    } else {
        draw->lane->counts.of[draw->counted_as]--;
    }
    draw->lane->counts.of[kind]++;
    draw->counted_as = kind;
    pthread_mutex_unlock(&shared->lock);
}

/* It counts as a failure until it proves to be a known one. */
static void handle_failure(search *shared, job_backend *at, cause_memory *causes, recent_draw *draw,
                           const verdict *result) {
    const bool had_failed = draw->counted_as == VERDICT_FAIL;
    const int64_t trials = at->session.trials;
    shrink_candidate failed = {0};
    count_as(shared, draw, VERDICT_FAIL);
    draw_from(&draw->recipe, &failed.problem, &failed.variant);
    const investigation each = {shared, &at->session, &at->excuses, causes};
    const bool known = investigate(&each, &failed, result);
    candidate_free(&failed);
    if (known && !had_failed) {
        count_as(shared, draw, VERDICT_XFAIL);
    }
    if (!known && shared->plan->options->fail_fast) {
        shared->stop_drawing = true;
    }
    if (at->session.trials > trials) {
        at->last_shrinking_trial = at->session.trials;
    }
}

/* One that is too late for its draw to be remembered goes to the newest. */
static void charge_late_accesses(search *shared, job_backend *at) {
    for (late_access access; session_take_late_access(&at->session, &access);) {
        recent_draw *owner = &at->recent[(uint64_t)access.trial % RECENT_DRAWS];
        if (owner->trial != access.trial || !owner->lane) {
            owner = access.trial > at->last_shrinking_trial ? at->newest : NULL;
        }
        verdict result = {0};
        if (owner && charge_late_access(&result, &access)) {
            handle_failure(shared, at, &at->late_causes, owner, &result);
        }
    }
}

static void try_next(search *shared, job_backend *at, search_lane *lane) {
    problem_spec problem;
    variant_spec variant;
    const draw_recipe recipe = sequence_next(&lane->sequence, &problem, &variant);
    const verdict result = run_single_variant(&at->session, &problem, &variant, 0);
    problem_spec_free(&problem);
    if (target_loss()) {
        shared->stop_drawing = true;
        return;
    }
    lane->causes.draws++;
    at->late_causes.draws++;
    recent_draw *draw = at->newest = &at->recent[at->session.trials % RECENT_DRAWS];
    *draw = (recent_draw){at->session.trials, lane, recipe, VERDICT_COUNT};
    if (result.kind != VERDICT_FAIL) {
        count_as(shared, draw, result.kind);
    }
    if (result.kind == VERDICT_PASS) {
        sequence_note_pass(&lane->sequence, &recipe, fmax(result.elements.worst, result.aggregate),
                           result.kernel);
    } else if (result.kind == VERDICT_FAIL) {
        handle_failure(shared, at, &lane->causes, draw, &result);
    }
    charge_late_accesses(shared, at);
}

static void take_turns(search *shared, job_backend *backends) {
    for (search_lane *lane; (lane = take_lane(shared));) {
        const double began = seconds_now();
        do {
            try_next(shared, &backends[lane->backend_number], lane);
        } while (lane->draws_left > 0 && !shared->stop_drawing &&
                 seconds_now() < began + shared->turn_seconds);
        return_lane(shared, lane, seconds_now() - began);
    }
    for (int i = 0; i < shared->plan->backend_count; i++) {
        sleep_until(backends[i].session.watched_at + LATE_SECONDS);
        charge_late_accesses(shared, &backends[i]);
    }
}

void run_search_job(search *shared) {
    const run_plan *plan = shared->plan;
    tensor_buffers memory;
    job_backend *backends = allocate(plan->backend_count, sizeof *backends);
    for (int i = 0; i < plan->backend_count; i++) {
        backends[i].session = (backend_session){
            .target = &plan->backends[i], .memory = &memory, .timeout = plan->options->timeout};
        backends[i].excuses = excuses_of(plan, &plan->backends[i]);
    }
    if (buffers_open(&memory)) {
        take_turns(shared, backends);
    } else {
        fprintf(stderr, "plumbline: a job has no shared memory: %s\n", strerror(errno));
    }
    for (int i = 0; i < plan->backend_count; i++) {
        link_close(&backends[i].session.link);
        pool_free(&backends[i].excuses.pool);
        free(backends[i].late_causes.items);
    }
    buffers_close(&memory);
    free(backends);
}

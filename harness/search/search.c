#include "harness/search/search.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>

#include "harness/base/text.h"
#include "harness/os/clock.h"
#include "harness/os/thread.h"
#include "harness/schedule/jobs.h"
#include "harness/search/job.h"

/* So that one operator can keep so many cores busy. */
#define FEWEST_LANES 16
#define TURNS_A_LANE 8
#define LONGEST_TURN 1.0
#define TICK_SECONDS 0.01
#define TICKS_BETWEEN_PROGRESS 20
/* After the time is up, for a failure that was found at the last moment. */
#define SECONDS_TO_FINISH_SHRINKING 5
/* After a signal, for the jobs to save the smallest case so far. */
#define SECONDS_TO_SAVE 1

static atomic_int caught_signal;

static void note_signal(int number) {
    caught_signal = number;
}

static void plan_lanes(search *self, const search_request *wanted) {
    const run_options *options = self->plan->options;
    const int backends = self->plan->backend_count;
    int ops = 0;
    while (wanted->ops[ops]) {
        ops++;
    }
    const int copies = (int)ref_ceil_div(FEWEST_LANES, ref_max((int64_t)ops * backends, 1));
    const uint64_t key = hash_at(hash_at(0, wanted->seed), options->shard.index);
    self->lane_count = copies * ops * backends;
    self->lanes = allocate(self->lane_count, sizeof *self->lanes);
    for (int i = 0; i < self->lane_count; i++) {
        const ref_operator *op = wanted->ops[i / backends % ops];
        const int copy = i / backends / ops;
        search_lane *lane = &self->lanes[i];
        lane->backend_number = i % backends;
        lane->sequence.op = op;
        lane->sequence.stream = hash_at(hash_text(key, op->name), copy);
        lane->draws_left = options->draws ? ref_ceil_div(options->draws - copy, copies) : INT64_MAX;
    }
}

static void *serve(void *argument) {
    search *self = argument;
    run_search_job(self);
    pthread_mutex_lock(&self->lock);
    self->running--;
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static void show_progress(search *self, double seconds) {
    const int64_t draws = self->plan->options->draws;
    verdict_counts total = {0};
    double left = 0;
    for (int i = 0; i < self->lane_count; i++) {
        add_counts(&total, &self->lanes[i].counts);
        left += draws ? (double)self->lanes[i].draws_left : 0;
    }
    self->bar.done =
        count_that_ran(&total) + total.of[VERDICT_UNSUPPORTED] + total.of[VERDICT_SKIPPED];
    self->bar.failed = total.of[VERDICT_FAIL];
    const double drawn = left > 0 ? (double)self->bar.done / ((double)self->bar.done + left) : 0;
    self->bar.work_done = fmin(fmax((seconds_now() - self->bar.started) / seconds, drawn), 1);
    progress_show(&self->bar);
}

/* Holds the lock, except while it sleeps. A variant in hand is finished however long it takes, or
 * a hang would go unseen. */
static void watch_jobs(search *self, double seconds) {
    const double deadline = self->bar.started + seconds;
    double give_up = INFINITY;
    for (int64_t tick = 0; self->running > 0 && seconds_now() < give_up; tick++) {
        if (caught_signal) {
            give_up = fmin(give_up, seconds_now() + SECONDS_TO_SAVE);
        }
        if (caught_signal || seconds_now() >= deadline) {
            self->stop_drawing = true;
        }
        if (caught_signal || seconds_now() >= deadline + SECONDS_TO_FINISH_SHRINKING) {
            self->stop_shrinking = true;
        }
        if (tick % TICKS_BETWEEN_PROGRESS == 0) {
            show_progress(self, seconds);
        }
        pthread_mutex_unlock(&self->lock);
        sleep_until(seconds_now() + TICK_SECONDS);
        pthread_mutex_lock(&self->lock);
    }
    progress_hide(&self->bar);
}

int run_search(search *self, const run_plan *plan, const search_request *wanted) {
    *self = (search){
        .plan = plan,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .findings = {text_format("%s/cases", plan->options->out),
                     .origin = text_format("a draw of `plumbline explore --seed %" PRIu64 "`",
                                           wanted->seed)},
        .bar = progress_start(0, 1)};
    plan_lanes(self, wanted);
    const int jobs = job_count(plan, self->lane_count);
    self->turn_seconds =
        fmin(wanted->seconds * jobs / (TURNS_A_LANE * self->lane_count), LONGEST_TURN);
    /* A second signal ends the program at once. */
    const struct sigaction once = {.sa_handler = note_signal,
                                   .sa_flags = SA_RESTART | SA_RESETHAND};
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
    pthread_t *threads = allocate(jobs, sizeof *threads);
    pthread_mutex_lock(&self->lock);
    while (self->running < jobs && thread_start(&threads[self->running], serve, self)) {
        self->running++;
    }
    int started = self->running;
    if (started == 0) {
        fputs("plumbline: cannot start a thread\n", stderr);
    }
    watch_jobs(self, wanted->seconds);
    const int interruption = caught_signal;
    while (!interruption && started > 0) {
        pthread_join(threads[--started], NULL);
    }
    free(threads);
    return interruption;
}

void search_close(search *self) {
    pthread_mutex_unlock(&self->lock);
    for (int i = 0; i < self->lane_count; i++) {
        free(self->lanes[i].causes.items);
    }
    free(self->lanes);
    findings_free(&self->findings);
    free((char *)self->findings.folder);
    free((char *)self->findings.origin);
}

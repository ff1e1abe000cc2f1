#include "harness/schedule/job.h"

#include <errno.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/os/clock.h"
#include "harness/report/terminal.h"
#include "harness/results/settings.h"
#include "harness/schedule/pending.h"
#include "harness/schedule/record.h"
#include "harness/trial/dump.h"
#include "harness/trial/memory_check.h"

/* No record waits for a problem that takes longer than it would. */
#define SLOW_WORK 1e8

typedef struct {
    backend_session session;
    history past;
    const case_spec *retried; /* The case of the last failure that was tried again. */
} job_backend;

typedef struct {
    queue *work;
    tensor_buffers memory;
    job_backend *backends; /* For each backend. */
    pending_records records;
    batch_walk walk;
    int64_t place_in_batch;
    double recorded_at; /* When the last record was made. */
    test_data data;
    json_t *tensors;          /* Of the subject, for its records. */
    const char *backend_name; /* Of the trial in hand, and */
    char *dump;               /* where it was saved, or NULL. */
    bool broken;
} job;

static const batch *take_batch(queue *work) {
    const workload *all = &work->plan->work;
    pthread_mutex_lock(&work->lock);
    const bool taken = !work->stopped && work->next_batch < all->batch_count;
    const batch *part = taken ? &all->batches[work->next_batch++] : NULL;
    pthread_mutex_unlock(&work->lock);
    return part;
}

static void dump_failure(void *context, const failed_attempt *failed) {
    job *self = context;
    const char *root = self->work->plan->options->dump;
    if (!root || self->data.spec->forbidden) {
        return;
    }
    /* A variant that fails again is saved again. */
    const int earlier = self->dump ? 0 : self->work->dumps++;
    if (earlier < MOST_DUMPS) {
        free(self->dump);
        self->dump = dump_folder(root, self->backend_name, self->walk.cursor->id);
        self->broken = !dump_tensors(self->dump, failed);
    } else if (earlier == MOST_DUMPS) {
        fprintf(stderr,
                "plumbline: --dump saves only the first %d failures; --filter chooses others\n",
                MOST_DUMPS);
    }
}

static const char *why_not_tried(job *self, int backend_number) {
    queue *work = self->work;
    pthread_mutex_lock(&work->lock);
    const char *why =
        hang_budget_spent(&work->waiting[backend_number], self->walk.cursor->problem.oracle.op);
    pthread_mutex_unlock(&work->lock);
    return why;
}

static void add_record(job *self, const pending_record *record) {
    queue *work = self->work;
    report_add_time(work->results, record->line, record->seconds);
    work->broken = !report_add(work->results, record->line) || self->broken;
    const bool failed = text_is(record->line, "verdict", "fail");
    work->stopped = work->broken || (failed && work->plan->options->fail_fast);
    /* A known hang is not counted, so a run that gave up is always a failed run. */
    if (record->kind != VERDICT_SKIPPED) {
        hang_budget_note(&work->waiting[record->backend_number], record->op,
                         failed ? record->seconds_lost : 0);
    }
    work->bar.done++;
    work->bar.failed += failed;
    work->bar.work_done += (double)record->part->cost;
}

static void end_batch(queue *work, const batch *part) {
    if (--work->unfinished[part->case_number] == 0) {
        progress_hide(&work->bar);
        print_case(&work->results->counted, work->plan->cases->cases[part->case_number].name);
    }
}

/* Hands in the records that are due. Returns whether the run goes on. */
static bool hand_in(job *self) {
    queue *work = self->work;
    const double now = seconds_now();
    for (int i = 0; i < work->plan->backend_count; i++) {
        pending_charge(&self->records, i, &self->backends[i].session, &self->backends[i].past);
    }
    pthread_mutex_lock(&work->lock);
    for (pending_record record; pending_take(&self->records, now, &record);) {
        if (!work->stopped && record.line) {
            add_record(self, &record);
        } else if (!work->stopped) {
            end_batch(work, record.part);
        }
        json_decref(record.line);
    }
    const bool going = !work->stopped;
    pthread_mutex_unlock(&work->lock);
    return going;
}

static bool hand_in_all(job *self) {
    bool going = hand_in(self);
    while (!STAILQ_EMPTY(&self->records)) {
        sleep_until(STAILQ_FIRST(&self->records)->due);
        going = hand_in(self);
    }
    return going;
}

static json_t *record_of(const job *self, int backend_number, const verdict *result) {
    return record_json(self->work->plan, &(trial_record){backend_number, self->walk.cursor,
                                                         &self->data, self->tensors, result});
}

static bool is_known_failure(const job *self, int backend_number, const verdict *result) {
    queue *work = self->work;
    json_t *line = record_of(self, backend_number, result);
    pthread_mutex_lock(&work->lock);
    const bool known = report_excuses(work->results, line);
    pthread_mutex_unlock(&work->lock);
    json_decref(line);
    return known;
}

static json_t *judge_variant(job *self, const batch *part, int backend_number, verdict *result) {
    queue *work = self->work;
    job_backend *at = &self->backends[backend_number];
    const matrix_cursor *cursor = self->walk.cursor;
    self->backend_name = at->session.target->name;
    history_prepare(&at->past, &at->session);
    const trial t = {&at->session, &self->data, &cursor->variant, dump_failure, self};
    run_trial(&t, result);
    earlier_cause cause = {0};
    if (result->kind == VERDICT_FAIL && !is_known_failure(self, backend_number, result)) {
        cause = retry_failure(&(retry){t, &at->past, &work->retries[backend_number],
                                       seconds_now() - work->began, at->retried != cursor->in.spec},
                              result);
        at->retried = at->past.count > 0 ? cursor->in.spec : at->retried;
    }
    json_t *line = record_of(self, backend_number, result);
    if (cause.end > cause.first) {
        record_cause(line, backend_number, &at->past, cause);
    }
    if (self->dump && result->kind == VERDICT_FAIL) {
        set_text(line, "dump", self->dump);
    }
    history_add(&at->past, &at->session, part, self->place_in_batch);
    free(result->output);
    free(self->dump);
    self->dump = NULL;
    return line;
}

/* `skip_reason` keeps the whole problem from running, or is NULL. */
static bool run_variant(job *self, const batch *part, const char *skip_reason) {
    bool going = true;
    for (int i = 0; going && i < self->work->plan->backend_count; i++) {
        const backend_session *session = &self->backends[i].session;
        const int64_t first_trial = session->trials + 1;
        const char *why = skip_reason ? skip_reason : why_not_tried(self, i);
        verdict result = {0};
        if (why) {
            verdict_pass_over(&result, VERDICT_SKIPPED, why);
        }
        json_t *line = why ? record_of(self, i, &result) : judge_variant(self, part, i, &result);
        const double now = seconds_now();
        pending_add(&self->records,
                    (pending_record){line, part, i, self->walk.cursor->problem.oracle.op,
                                     result.kind, result.reason, result.seconds_lost, first_trial,
                                     session->trials, .seconds = now - self->recorded_at,
                                     .due = session->watched_at + LATE_SECONDS});
        self->recorded_at = now;
        going = hand_in(self);
    }
    self->place_in_batch++;
    return going;
}

static bool run_problem(job *self, const batch *part) {
    const problem_spec *problem = &self->walk.cursor->problem;
    if (problem_work(problem) > SLOW_WORK && !hand_in_all(self)) {
        return false;
    }
    char *skip_reason = claim_memory(&self->memory, problem);
    if (!skip_reason) {
        test_data_open(&self->data, problem, self->work->plan->options->seed);
    }
    self->tensors = json_of_tensors(problem);
    bool going = true;
    do {
        going = run_variant(self, part, skip_reason);
    } while (going && batch_next_of_problem(&self->walk));
    json_decref(self->tensors);
    if (!skip_reason) {
        test_data_close(&self->data);
    }
    free(skip_reason);
    buffers_release(&self->memory);
    return going;
}

static void run_batch(job *self, const batch *part) {
    queue *work = self->work;
    batch_start(&self->walk, work->plan->cases, part);
    self->place_in_batch = 0;
    while (batch_next(&self->walk) && run_problem(self, part)) {
    }
    /* The case was checked, but a .npy file may have changed since. */
    if (self->walk.cursor->broken) {
        hand_in_all(self);
        pthread_mutex_lock(&work->lock);
        work->broken = work->stopped = true;
        pthread_mutex_unlock(&work->lock);
    }
    pending_add(&self->records, (pending_record){.part = part});
    hand_in(self);
}

void run_job(queue *work) {
    const run_plan *plan = work->plan;
    job *self = allocate(1, sizeof *self);
    self->work = work;
    self->recorded_at = seconds_now();
    self->walk = (batch_walk){.wanted = &plan->options->wanted, .log.out = stderr};
    STAILQ_INIT(&self->records);
    self->backends = allocate(plan->backend_count, sizeof *self->backends);
    for (int i = 0; i < plan->backend_count; i++) {
        self->backends[i].past.plan = plan;
        self->backends[i].session = (backend_session){.target = &plan->backends[i],
                                                      .memory = &self->memory,
                                                      .timeout = plan->options->timeout};
    }
    if (buffers_open(&self->memory)) {
        for (const batch *part; (part = take_batch(work));) {
            run_batch(self, part);
        }
        hand_in_all(self);
    } else {
        fprintf(stderr, "plumbline: a job has no shared memory: %s\n", strerror(errno));
    }
    for (int i = 0; i < plan->backend_count; i++) {
        link_close(&self->backends[i].session.link);
        free(self->backends[i].past.variants);
    }
    batch_end(&self->walk);
    buffers_close(&self->memory);
    free(self->backends);
    free(self);
}

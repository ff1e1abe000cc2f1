#include "harness/schedule/job.h"

#include <errno.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/os/clock.h"
#include "harness/results/tally.h"
#include "harness/schedule/rerun.h"
#include "harness/schedule/trial_record.h"
#include "harness/transport/target.h"
#include "harness/trial/dump.h"
#include "harness/trial/memory_check.h"

/* No record waits for a problem that takes longer than it would. */
#define SLOW_WORK 1e8

typedef struct {
    backend_session session;
    history past;
    fitter *fitting;          /* NULL under --no-fit. */
    const case_spec *retried; /* The case of the last failure that was tried again. */
} job_backend;

typedef struct {
    job_queue *queue;
    tensor_buffers memory;
    job_backend *backends; /* For each backend. */
    pending_records records;
    batch_walk walk;
    int64_t place_in_batch;
    double recorded_at; /* When the last record was made. */
    test_data data;
    const char *backend_name, *id; /* Of the current trial, and */
    char *dump;                    /* where it was saved, or NULL. */
    bool broken;
} job;

static void dump_failure(void *context, const failed_attempt *failed) {
    job *self = context;
    const char *root = self->queue->plan->options->dump;
    if (!root || self->data.spec->forbidden) {
        return;
    }
    /* A variant that fails again is saved again. */
    const int earlier = self->dump ? 0 : self->queue->dumps++;
    if (earlier < MOST_DUMPS) {
        free(self->dump);
        self->dump = dump_folder(root, self->backend_name, self->id);
        self->broken = !dump_tensors(self->dump, failed);
    } else if (earlier == MOST_DUMPS) {
        fprintf(stderr,
                "plumbline: --dump saves only the first %d failures; --filter chooses others\n",
                MOST_DUMPS);
    }
}

/* Submits the records that are due. Returns whether the run goes on. */
static bool submit_due(job *self) {
    const double now = seconds_now();
    for (int i = 0; i < self->queue->plan->backend_count; i++) {
        pending_charge(&self->records, i, &self->backends[i].session, &self->backends[i].past);
    }
    return queue_submit(self->queue, &self->records, now, self->broken) && !target_loss();
}

static bool submit_all(job *self) {
    bool going = submit_due(self);
    while (self->records.oldest) {
        sleep_until(self->records.oldest->due);
        going = submit_due(self);
    }
    return going;
}

/* One variant on one backend, or what replaces it. */
typedef struct {
    int backend_number;
    const variant_to_run *to_run;
    const char *refusal; /* Of the variant that was replaced. */
    int64_t first_trial;
    verdict result;
} backend_turn;

static result_record *record_of(const job *self, const backend_turn *turn) {
    const run_plan *plan = self->queue->plan;
    return record_of_trial(plan, &(finished_trial){&plan->backends[turn->backend_number],
                                                   self->walk.cursor, turn->to_run, turn->refusal,
                                                   &turn->result});
}

static bool is_known_failure(const job *self, const backend_turn *turn) {
    result_record *record = record_of(self, turn);
    const bool known = queue_is_known_failure(self->queue, record);
    record_free(record);
    return known;
}

static result_record *judge_turn(job *self, backend_turn *turn) {
    job_queue *queue = self->queue;
    job_backend *at = &self->backends[turn->backend_number];
    const case_spec *spec = self->walk.cursor->in.spec;
    verdict *result = &turn->result;
    self->backend_name = at->session.target->name;
    self->id = turn->to_run->id;
    const trial t = {&at->session, turn->to_run->data, turn->to_run->variant, dump_failure, self};
    run_trial(&t, result);
    earlier_cause cause = {0};
    if (result->kind == VERDICT_FAIL && !is_known_failure(self, turn)) {
        const retry failed = {t, &at->past, &queue->retries[turn->backend_number],
                              seconds_now() - queue->began, at->retried != spec};
        cause = retry_failure(&failed, result);
        at->retried = at->past.count > 0 ? spec : at->retried;
    }
    result_record *record = record_of(self, turn);
    if (cause.end > cause.first) {
        add_earlier_cause(record, at->session.target, &at->past, cause);
    }
    if (self->dump && result->kind == VERDICT_FAIL) {
        record->dump = pool_text(&record->pool, self->dump);
    }
    free(result->output);
    free(self->dump);
    self->dump = NULL;
    return record;
}

static void add_record(job *self, const batch *part, const backend_turn *turn,
                       result_record *record) {
    if (target_loss()) {
        record_free(record);
        return;
    }
    const backend_session *session = &self->backends[turn->backend_number].session;
    const verdict *result = &turn->result;
    const double now = seconds_now();
    pending_add(&self->records,
                (pending_record){record, part, turn->backend_number,
                                 self->walk.cursor->problem.oracle.op, result->kind, result->reason,
                                 result->seconds_lost, turn->first_trial, session->trials,
                                 .seconds = now - self->recorded_at,
                                 .due = session->watched_at + LATE_SECONDS});
    self->recorded_at = now;
}

/* Returns whether a fitted variant has taken the refused one's record. A stand-in's record goes
 * before that, so results that have every planned record are whole. */
static bool replace_refused(job *self, const batch *part, backend_turn *refused) {
    job_backend *at = &self->backends[refused->backend_number];
    backend_turn turn = {refused->backend_number,
                         fitter_replace(at->fitting, self->walk.cursor, &self->data),
                         refused->result.message, .first_trial = refused->first_trial};
    if (!turn.to_run) {
        return false;
    }
    result_record *record = judge_turn(self, &turn);
    const bool ran = has_run(turn.result.kind);
    const bool fitted = ran && !turn.to_run->is_stand_in;
    if (ran) {
        add_record(self, part, &turn, record);
        refused->first_trial = at->session.trials + 1;
    } else {
        record_free(record);
    }
    fitter_release(at->fitting);
    return fitted;
}

static void judge_variant(job *self, const batch *part, backend_turn *turn) {
    job_backend *at = &self->backends[turn->backend_number];
    history_prepare(&at->past, &at->session);
    result_record *record = judge_turn(self, turn);
    if (turn->result.kind == VERDICT_UNSUPPORTED && at->fitting &&
        replace_refused(self, part, turn)) {
        record_free(record);
    } else {
        add_record(self, part, turn, record);
    }
    history_add(&at->past, &at->session, part, self->place_in_batch);
}

/* `skip_reason` keeps the whole problem from running, or is NULL. */
static bool run_variant(job *self, const batch *part, const char *skip_reason) {
    const matrix_cursor *cursor = self->walk.cursor;
    const variant_to_run stated = {cursor->id, skip_reason ? NULL : &self->data,
                                   .variant = &cursor->variant};
    bool going = true;
    for (int i = 0; going && i < self->queue->plan->backend_count; i++) {
        backend_turn turn = {i, &stated, .first_trial = self->backends[i].session.trials + 1};
        const char *why = skip_reason
                              ? skip_reason
                              : queue_why_not_tried(self->queue, i, cursor->problem.oracle.op);
        if (why) {
            verdict_pass_over(&turn.result, VERDICT_SKIPPED, why);
            add_record(self, part, &turn, record_of(self, &turn));
        } else {
            judge_variant(self, part, &turn);
        }
        going = submit_due(self);
    }
    self->place_in_batch++;
    return going;
}

static bool run_problem(job *self, const batch *part) {
    const problem_spec *problem = &self->walk.cursor->problem;
    if (problem_work(problem) > SLOW_WORK && !submit_all(self)) {
        return false;
    }
    char *skip_reason = claim_memory(&self->memory, problem);
    if (!skip_reason) {
        test_data_open(&self->data, problem, self->queue->plan->options->seed);
    }
    bool going = true;
    do {
        going = run_variant(self, part, skip_reason);
    } while (going && batch_next_of_problem(&self->walk));
    if (!skip_reason) {
        test_data_close(&self->data);
    }
    free(skip_reason);
    buffers_release(&self->memory);
    return going;
}

static void run_batch(job *self, const batch *part) {
    job_queue *queue = self->queue;
    batch_start(&self->walk, queue->plan->cases, part);
    self->place_in_batch = 0;
    while (batch_next(&self->walk) && run_problem(self, part)) {
    }
    /* The case was checked, but a .npy file may have changed since. */
    if (self->walk.cursor->broken) {
        submit_all(self);
        queue_abort(queue);
    }
    if (!target_loss()) {
        pending_add(&self->records, (pending_record){.part = part});
    }
    submit_due(self);
}

void run_job(job_queue *queue) {
    const run_plan *plan = queue->plan;
    job *self = allocate(1, sizeof *self);
    self->queue = queue;
    self->recorded_at = seconds_now();
    self->walk = (batch_walk){.wanted = &plan->options->wanted, .log.out = stderr};
    self->backends = allocate(plan->backend_count, sizeof *self->backends);
    for (int i = 0; i < plan->backend_count; i++) {
        self->backends[i].past.plan = plan;
        self->backends[i].session = (backend_session){.target = &plan->backends[i],
                                                      .memory = &self->memory,
                                                      .timeout = plan->options->timeout};
        self->backends[i].fitting = fitter_for(plan, &self->backends[i].session);
    }
    if (buffers_open(&self->memory)) {
        for (const batch *part; !target_loss() && (part = queue_take_batch(queue));) {
            run_batch(self, part);
        }
        submit_all(self);
    } else {
        fprintf(stderr, "plumbline: a job has no shared memory: %s\n", strerror(errno));
    }
    for (int i = 0; i < plan->backend_count; i++) {
        link_close(&self->backends[i].session.link);
        free(self->backends[i].past.variants);
        fitter_close(self->backends[i].fitting);
    }
    batch_end(&self->walk);
    buffers_close(&self->memory);
    free(self->backends);
    free(self);
}

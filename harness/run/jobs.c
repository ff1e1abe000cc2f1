#include "harness/run/jobs.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/parallel.h"
#include "harness/base/text.h"
#include "harness/memory/budget.h"
#include "harness/run/trial.h"

typedef struct {
    const run_plan *plan;
    report *results;
    pthread_mutex_t lock; /* Over the report and all that follows. */
    int next_case;
    int64_t next_problem;
    int64_t *unfinished; /* Problems, for each case. */
    bool broken;
} queue;

typedef struct {
    queue *work;
    store memory;
    bench *benches;
    diagnostics log;
    int case_number;
    matrix_cursor *cursor;
    subject it;
} job;

static bool take_problem(job *self, int64_t *problem) {
    queue *work = self->work;
    const suite *cases = work->plan->cases;
    pthread_mutex_lock(&work->lock);
    const int number = work->next_case;
    const bool taken = !work->broken && number < cases->case_count;
    *problem = work->next_problem++;
    if (taken && work->next_problem == cases->cases[number].problem_count) {
        work->next_case++;
        work->next_problem = 0;
    }
    pthread_mutex_unlock(&work->lock);
    if (taken && (!self->cursor || number != self->case_number)) {
        if (self->cursor) {
            matrix_close(self->cursor);
        }
        self->cursor = matrix_open(&cases->cases[number], &self->log);
        self->case_number = number;
    }
    return taken;
}

static bool run_variant(job *self) {
    queue *work = self->work;
    bool going = true;
    for (int i = 0; going && i < work->plan->backend_count; i++) {
        verdict result;
        run_trial(&self->benches[i], &self->it, &self->cursor->variant, &result);
        pthread_mutex_lock(&work->lock);
        const record entry = {self->case_number, i, self->cursor, &self->it, &result};
        work->broken = !report_add(work->results, &entry) || work->broken;
        going = !work->broken;
        pthread_mutex_unlock(&work->lock);
        free(result.output);
    }
    return going;
}

static void run_problem(job *self, int64_t problem) {
    queue *work = self->work;
    const run_options *options = work->plan->options;
    matrix_cursor *cursor = self->cursor;
    bool opened = false;
    matrix_seek(cursor, problem);
    for (bool going = true; going && matrix_next(cursor);) {
        if (!is_selected(&options->wanted, cursor->in.spec, cursor->id)) {
            continue;
        }
        if (!opened) {
            subject_open(&self->it, &cursor->problem, options->seed);
            opened = true;
        }
        going = run_variant(self);
    }
    if (opened) {
        subject_close(&self->it);
        store_shrink(&self->memory);
    }
    pthread_mutex_lock(&work->lock);
    /* The case was checked, but a .npy file may have changed since. */
    work->broken = work->broken || cursor->broken;
    if (--work->unfinished[self->case_number] == 0) {
        report_case_done(work->results, self->case_number);
    }
    pthread_mutex_unlock(&work->lock);
}

static void *run_job(void *argument) {
    job *self = allocate(1, sizeof *self);
    self->work = argument;
    self->log.out = stderr;
    const run_plan *plan = self->work->plan;
    self->benches = allocate(plan->backend_count, sizeof *self->benches);
    for (int i = 0; i < plan->backend_count; i++) {
        self->benches[i] = (bench){&plan->backends[i], {0}, &self->memory, plan->options->timeout};
    }
    if (store_open(&self->memory)) {
        for (int64_t problem; take_problem(self, &problem);) {
            run_problem(self, problem);
        }
    } else {
        fprintf(stderr, "plumbline: a job has no shared memory: %s\n", strerror(errno));
    }
    for (int i = 0; i < plan->backend_count; i++) {
        link_close(&self->benches[i].link);
    }
    if (self->cursor) {
        matrix_close(self->cursor);
    }
    store_close(&self->memory);
    free(self->benches);
    free(self);
    return NULL;
}

bool run_jobs(const run_plan *plan, report *results) {
    const suite *cases = plan->cases;
    queue work = {.plan = plan, .results = results, .lock = PTHREAD_MUTEX_INITIALIZER};
    work.unfinished = allocate(cases->case_count, sizeof *work.unfinished);
    for (int i = 0; i < cases->case_count; i++) {
        work.unfinished[i] = cases->cases[i].problem_count;
    }
    const int64_t affordable = memory_available("") / (2 * MEMORY_OVERHEAD);
    const int jobs =
        plan->options->jobs ? plan->options->jobs : (int)ref_min(core_count(), affordable);
    pthread_t *others = allocate(jobs, sizeof *others);
    int started = 0;
    while (started < jobs - 1 && pthread_create(&others[started], NULL, run_job, &work) == 0) {
        started++;
    }
    run_job(&work);
    while (started > 0) {
        pthread_join(others[--started], NULL);
    }
    free(others);
    free(work.unfinished);
    return !work.broken && work.next_case == cases->case_count;
}

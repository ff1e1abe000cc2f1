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
    int64_t next_batch;
    int64_t *unfinished; /* Batches, for each case. */
    bool broken;
} queue;

typedef struct {
    queue *work;
    store memory;
    bench *benches;
    batch_walk walk;
    subject it;
} job;

static const batch *take_batch(queue *work) {
    const workload *all = &work->plan->work;
    pthread_mutex_lock(&work->lock);
    const bool taken = !work->broken && work->next_batch < all->batch_count;
    const batch *part = taken ? &all->batches[work->next_batch++] : NULL;
    pthread_mutex_unlock(&work->lock);
    return part;
}

static bool run_variant(job *self, const batch *part) {
    queue *work = self->work;
    bool going = true;
    for (int i = 0; going && i < work->plan->backend_count; i++) {
        verdict result;
        run_trial(&self->benches[i], &self->it, &self->walk.cursor->variant, &result);
        pthread_mutex_lock(&work->lock);
        const record entry = {part->case_number, i, self->walk.cursor, &self->it, &result};
        work->broken = work->broken || !report_add(work->results, &entry);
        going = !work->broken;
        pthread_mutex_unlock(&work->lock);
        free(result.output);
    }
    return going;
}

static void run_batch(job *self, const batch *part) {
    queue *work = self->work;
    batch_start(&self->walk, work->plan->cases, part);
    if (batch_next(&self->walk)) {
        subject_open(&self->it, &self->walk.cursor->problem, work->plan->options->seed);
        while (run_variant(self, part) && batch_next(&self->walk)) {
        }
        subject_close(&self->it);
        store_shrink(&self->memory);
    }
    pthread_mutex_lock(&work->lock);
    /* The case was checked, but a .npy file may have changed since. */
    work->broken = work->broken || self->walk.cursor->broken;
    if (--work->unfinished[part->case_number] == 0) {
        report_case_done(work->results, part->case_number);
    }
    pthread_mutex_unlock(&work->lock);
}

static void *run_job(void *argument) {
    job *self = allocate(1, sizeof *self);
    self->work = argument;
    const run_plan *plan = self->work->plan;
    self->walk = (batch_walk){.wanted = &plan->options->wanted, .log.out = stderr};
    self->benches = allocate(plan->backend_count, sizeof *self->benches);
    for (int i = 0; i < plan->backend_count; i++) {
        self->benches[i] = (bench){&plan->backends[i], {0}, &self->memory, plan->options->timeout};
    }
    if (store_open(&self->memory)) {
        for (const batch *part; (part = take_batch(self->work));) {
            run_batch(self, part);
        }
    } else {
        fprintf(stderr, "plumbline: a job has no shared memory: %s\n", strerror(errno));
    }
    for (int i = 0; i < plan->backend_count; i++) {
        link_close(&self->benches[i].link);
    }
    batch_end(&self->walk);
    store_close(&self->memory);
    free(self->benches);
    free(self);
    return NULL;
}

bool run_jobs(const run_plan *plan, report *results) {
    const suite *cases = plan->cases;
    queue work = {.plan = plan, .results = results, .lock = PTHREAD_MUTEX_INITIALIZER};
    work.unfinished = allocate(cases->case_count, sizeof *work.unfinished);
    for (int64_t i = 0; i < plan->work.batch_count; i++) {
        work.unfinished[plan->work.batches[i].case_number]++;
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
    return !work.broken && work.next_batch == plan->work.batch_count;
}

#include "harness/run/jobs.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/base/parallel.h"
#include "harness/memory/budget.h"
#include "harness/report/progress.h"
#include "harness/report/terminal.h"
#include "harness/run/dump.h"
#include "harness/run/patience.h"
#include "harness/run/record.h"
#include "harness/run/trial.h"

#define TICK_NANOSECONDS 200000000

/* The standard streams, the results, and what the driver was started with. */
#define SHARED_DESCRIPTORS 12
/* Its store, and what is open only while a worker starts. */
#define DESCRIPTORS_A_JOB 6
#define DESCRIPTORS_A_WORKER 4

typedef struct {
    const run_plan *plan;
    atomic_int dumps;
    pthread_mutex_t lock; /* Over all that follows. */
    report *results;
    progress bar;
    int64_t next_batch;
    int64_t *unfinished; /* Batches, for each case. */
    patience *waiting;   /* For each backend. */
    int running;         /* Jobs. */
    bool stopped, broken;
} queue;

typedef struct {
    queue *work;
    store memory;
    bench *benches;
    batch_walk walk;
    subject it;
    json_t *tensors;          /* Of the subject, for its records. */
    const char *backend_name; /* Of the trial in hand, and */
    char *dump;               /* where it was saved, or NULL. */
    bool broken;
} job;

static sem_t wake_up;
static atomic_int caught_signal;

static const batch *take_batch(queue *work) {
    const workload *all = &work->plan->work;
    pthread_mutex_lock(&work->lock);
    const bool taken = !work->stopped && work->next_batch < all->batch_count;
    const batch *part = taken ? &all->batches[work->next_batch++] : NULL;
    pthread_mutex_unlock(&work->lock);
    return part;
}

static void dump_failure(void *context, const stage *scene, bool placed) {
    job *self = context;
    const char *root = self->work->plan->options->dump;
    if (!root || self->it.spec->forbidden) {
        return;
    }
    const int earlier = self->work->dumps++;
    if (earlier < MOST_DUMPS) {
        self->dump = dump_folder(root, self->backend_name, self->walk.cursor->id);
        self->broken = !dump_tensors(self->dump, &self->it, scene, placed);
    } else if (earlier == MOST_DUMPS) {
        fprintf(stderr,
                "plumbline: --dump saves only the first %d failures; --filter chooses others\n",
                MOST_DUMPS);
    }
}

static const char *why_not_tried(job *self, int backend_number) {
    queue *work = self->work;
    pthread_mutex_lock(&work->lock);
    const char *why = patience_spent(&work->waiting[backend_number], self->it.oracle.op);
    pthread_mutex_unlock(&work->lock);
    return why;
}

static bool hand_in(job *self, int backend_number, json_t *line, const verdict *result,
                    int64_t cost) {
    queue *work = self->work;
    pthread_mutex_lock(&work->lock);
    if (!work->stopped) {
        work->broken = !report_add(work->results, line) || self->broken;
        const bool failed = text_is(line, "verdict", "fail");
        work->stopped = work->broken || (failed && work->plan->options->fail_fast);
        /* A known hang is not counted, so a run that gave up is always a failed run. */
        if (result->kind != VERDICT_SKIPPED) {
            patience_note(&work->waiting[backend_number], self->it.oracle.op,
                          failed ? result->seconds_lost : 0);
        }
        work->bar.done++;
        work->bar.failed += failed;
        work->bar.work_done += (double)cost;
    }
    const bool going = !work->stopped;
    json_decref(line);
    pthread_mutex_unlock(&work->lock);
    return going;
}

static bool run_variant(job *self, const batch *part) {
    const run_plan *plan = self->work->plan;
    bool going = true;
    for (int i = 0; going && i < plan->backend_count; i++) {
        verdict result = {0};
        self->backend_name = plan->backends[i].name;
        const char *why = why_not_tried(self, i);
        if (why) {
            verdict_pass_over(&result, VERDICT_SKIPPED, why);
        } else {
            run_trial(&self->benches[i], &self->it, &self->walk.cursor->variant, &result);
        }
        json_t *line = record_json(
            plan, &(trial_record){i, self->walk.cursor, &self->it, self->tensors, &result});
        if (self->dump) {
            set_text(line, "dump", self->dump);
        }
        going = hand_in(self, i, line, &result, part->cost);
        free(result.output);
        free(self->dump);
        self->dump = NULL;
    }
    return going;
}

static void run_batch(job *self, const batch *part) {
    queue *work = self->work;
    batch_start(&self->walk, work->plan->cases, part);
    for (bool going = true; going && batch_next(&self->walk);) {
        subject_open(&self->it, &self->walk.cursor->problem, work->plan->options->seed);
        self->tensors = tensors_json(self->it.spec);
        do {
            going = run_variant(self, part);
        } while (going && batch_next_of_problem(&self->walk));
        json_decref(self->tensors);
        subject_close(&self->it);
        store_shrink(&self->memory);
    }
    pthread_mutex_lock(&work->lock);
    /* The case was checked, but a .npy file may have changed since. */
    work->broken = work->broken || self->walk.cursor->broken;
    work->stopped = work->stopped || work->broken;
    if (--work->unfinished[part->case_number] == 0 && !work->stopped) {
        progress_hide(&work->bar);
        print_case(&work->results->counted, work->plan->cases->cases[part->case_number].name);
    }
    pthread_mutex_unlock(&work->lock);
}

static void *run_job(void *argument) {
    queue *work = argument;
    const run_plan *plan = work->plan;
    job *self = allocate(1, sizeof *self);
    self->work = work;
    self->walk = (batch_walk){.wanted = &plan->options->wanted, .log.out = stderr};
    self->benches = allocate(plan->backend_count, sizeof *self->benches);
    for (int i = 0; i < plan->backend_count; i++) {
        self->benches[i] = (bench){.target = &plan->backends[i],
                                   .memory = &self->memory,
                                   .timeout = plan->options->timeout,
                                   .on_failure = dump_failure,
                                   .context = self};
    }
    if (store_open(&self->memory)) {
        for (const batch *part; (part = take_batch(work));) {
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
    pthread_mutex_lock(&work->lock);
    work->running--;
    pthread_mutex_unlock(&work->lock);
    sem_post(&wake_up);
    return NULL;
}

static void note_signal(int number) {
    caught_signal = number;
    sem_post(&wake_up);
}

/* Holds the lock, except while it sleeps. */
static void watch_jobs(queue *work) {
    while (work->running > 0 && !caught_signal) {
        progress_show(&work->bar);
        pthread_mutex_unlock(&work->lock);
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + TICK_NANOSECONDS) / 1000000000;
        until.tv_nsec = (until.tv_nsec + TICK_NANOSECONDS) % 1000000000;
        sem_timedwait(&wake_up, &until);
        pthread_mutex_lock(&work->lock);
    }
    progress_hide(&work->bar);
}

static queue *open_queue(const run_plan *plan, report *results) {
    queue *work = allocate(1, sizeof *work);
    *work = (queue){.plan = plan, .results = results, .lock = PTHREAD_MUTEX_INITIALIZER};
    work->unfinished = allocate(plan->cases->case_count, sizeof *work->unfinished);
    work->waiting = allocate(plan->backend_count, sizeof *work->waiting);
    double cost = 0;
    for (int64_t i = 0; i < plan->work.batch_count; i++) {
        const batch *part = &plan->work.batches[i];
        work->unfinished[part->case_number]++;
        cost += (double)(part->cost * part->count);
    }
    work->bar =
        progress_start(plan->work.variants * plan->backend_count, cost * plan->backend_count);
    return work;
}

static void close_queue(queue *work) {
    for (int i = 0; i < work->plan->backend_count; i++) {
        free(work->waiting[i].streaks);
    }
    free(work->waiting);
    free(work->unfinished);
    free(work);
}

static int job_count(const run_plan *plan) {
    if (plan->options->start.debugger) {
        return 1;
    }
    const int64_t affordable = memory_available("") / (2 * MEMORY_OVERHEAD);
    const int64_t wanted =
        plan->options->jobs ? plan->options->jobs : ref_min(core_count(), affordable);
    const int64_t openable = (sysconf(_SC_OPEN_MAX) - SHARED_DESCRIPTORS) /
                             (DESCRIPTORS_A_JOB + DESCRIPTORS_A_WORKER * plan->backend_count);
    return (int)ref_max(ref_min(ref_min(wanted, openable), plan->work.batch_count), 1);
}

bool run_jobs(const run_plan *plan, report *results, int *interruption) {
    /* A second signal ends the program without a report. */
    const struct sigaction once = {.sa_handler = note_signal,
                                   .sa_flags = SA_RESTART | SA_RESETHAND};
    sem_init(&wake_up, 0, 0);
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
    queue *work = open_queue(plan, results);
    const int jobs = job_count(plan);
    pthread_t *threads = allocate(jobs, sizeof *threads);
    pthread_mutex_lock(&work->lock);
    while (work->running < jobs &&
           pthread_create(&threads[work->running], NULL, run_job, work) == 0) {
        work->running++;
    }
    int started = work->running;
    if (started == 0) {
        fputs("plumbline: cannot start a thread\n", stderr);
    }
    watch_jobs(work);
    const bool ok = started > 0 && !work->broken;
    *interruption = caught_signal;
    if (*interruption == 0) {
        pthread_mutex_unlock(&work->lock);
        while (started > 0) {
            pthread_join(threads[--started], NULL);
        }
        close_queue(work);
    }
    free(threads);
    return ok;
}

#include "harness/schedule/jobs.h"

#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/os/clock.h"
#include "harness/os/memory_budget.h"
#include "harness/os/parallel.h"
#include "harness/schedule/job.h"

#define TICK_NANOSECONDS 200000000

/* The standard streams, the results, and what the driver was started with. */
#define SHARED_DESCRIPTORS 12
/* Its store, and what is open only while a worker starts. */
#define DESCRIPTORS_A_JOB 6
#define DESCRIPTORS_A_WORKER 4

static sem_t wake_up;
static atomic_int caught_signal;

static void *serve(void *argument) {
    queue *work = argument;
    run_job(work);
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
    work->began = seconds_now();
    work->retries = allocate(plan->backend_count, sizeof *work->retries);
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
    free(work->retries);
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
           pthread_create(&threads[work->running], NULL, serve, work) == 0) {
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

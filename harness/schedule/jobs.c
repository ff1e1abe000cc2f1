#include "harness/schedule/jobs.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "harness/base/allocate.h"
#include "harness/os/clock.h"
#include "harness/os/memory_budget.h"
#include "harness/os/semaphore.h"
#include "harness/os/thread.h"
#include "harness/schedule/job.h"
#include "harness/transport/target.h"

#define TICK_NANOSECONDS 200000000

/* The standard streams, the results, and what the driver was started with. */
#define SHARED_DESCRIPTORS 12
/* Its shared memory, and what is open only while a worker starts. */
#define DESCRIPTORS_A_JOB 6
#define DESCRIPTORS_A_WORKER 4

static semaphore wake_up;
static atomic_int caught_signal;

static void *serve(void *argument) {
    job_queue *queue = argument;
    run_job(queue);
    pthread_mutex_lock(&queue->lock);
    queue->running--;
    pthread_mutex_unlock(&queue->lock);
    semaphore_post(&wake_up);
    return NULL;
}

static void note_signal(int number) {
    caught_signal = number;
    semaphore_post(&wake_up);
}

/* Holds the lock, except while it sleeps. */
static void watch_jobs(job_queue *queue) {
    while (queue->running > 0 && !caught_signal) {
        queue->sink.tick(queue->sink.context);
        pthread_mutex_unlock(&queue->lock);
        semaphore_wait_briefly(&wake_up, TICK_NANOSECONDS);
        pthread_mutex_lock(&queue->lock);
    }
}

int job_count(const run_plan *plan, int64_t tasks) {
    if (plan->options->start.debugger) {
        return 1;
    }
    const int64_t affordable = memory_available("") / (2 * MEMORY_OVERHEAD);
    const int64_t wanted = plan->options->jobs
                               ? plan->options->jobs
                               : ref_min(target_jobs(plan->backend_count), affordable);
    const int64_t openable = (sysconf(_SC_OPEN_MAX) - SHARED_DESCRIPTORS) /
                             (DESCRIPTORS_A_JOB + DESCRIPTORS_A_WORKER * plan->backend_count);
    return (int)ref_max(ref_min(ref_min(wanted, openable), tasks), 1);
}

bool run_jobs(const run_plan *plan, result_sink sink, int *interruption) {
    /* A second signal ends the program without a report. */
    const struct sigaction once = {.sa_handler = note_signal,
                                   .sa_flags = SA_RESTART | SA_RESETHAND};
    semaphore_open(&wake_up, 0);
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGTERM, &once, NULL);
    job_queue *queue = queue_open(plan, sink);
    const int jobs = job_count(plan, plan->work.batch_count);
    pthread_t *threads = allocate(jobs, sizeof *threads);
    pthread_mutex_lock(&queue->lock);
    while (queue->running < jobs && thread_start(&threads[queue->running], serve, queue)) {
        queue->running++;
    }
    int started = queue->running;
    if (started == 0) {
        fputs("plumbline: cannot start a thread\n", stderr);
    }
    watch_jobs(queue);
    const bool ok = started > 0 && !queue->broken;
    *interruption = caught_signal;
    if (*interruption == 0) {
        pthread_mutex_unlock(&queue->lock);
        while (started > 0) {
            pthread_join(threads[--started], NULL);
        }
        queue_close(queue);
    }
    free(threads);
    return ok;
}

/* One thread of a run. It takes a batch at a time, and has its own workers and memory. */
#ifndef HARNESS_SCHEDULE_JOB_H
#define HARNESS_SCHEDULE_JOB_H

#include <pthread.h>
#include <stdatomic.h>

#include "harness/report/progress.h"
#include "harness/report/report.h"
#include "harness/schedule/hang_budget.h"
#include "harness/schedule/retry.h"

/* What the jobs share. */
typedef struct {
    const run_plan *plan;
    double began;
    retry_budget *retries; /* For each backend. */
    atomic_int dumps;
    pthread_mutex_t lock; /* Over all that follows. */
    report *results;
    progress bar;
    int64_t next_batch;
    int64_t *unfinished;  /* Batches, for each case. */
    hang_budget *waiting; /* For each backend. */
    int running;          /* Jobs. */
    bool stopped, broken;
} queue;

/* Returns when no batch is left, or the run has stopped. */
void run_job(queue *work);

#endif

/* What the jobs of a run share: the batches that are left, and the way to the sink. Each function
 * takes the lock itself. */
#ifndef HARNESS_SCHEDULE_JOB_QUEUE_H
#define HARNESS_SCHEDULE_JOB_QUEUE_H

#include <pthread.h>
#include <stdatomic.h>

#include "harness/schedule/hang_budget.h"
#include "harness/schedule/pending.h"
#include "harness/schedule/retry.h"
#include "harness/schedule/sink.h"

typedef struct {
    const run_plan *plan;
    double began;
    retry_budget *retries; /* For each backend. */
    atomic_int dumps;
    pthread_mutex_t lock; /* Over all that follows. */
    result_sink sink;
    int64_t next_batch;
    int64_t *unfinished;     /* Batches, for each case. */
    hang_budget *hangs;      /* For each backend. */
    bool *lacks_instruction; /* For each backend. */
    int running;             /* Jobs. */
    bool stopped, broken;
} job_queue;

job_queue *queue_open(const run_plan *plan, result_sink sink);
void queue_close(job_queue *queue);

/* NULL if none is left, or the run has stopped. */
const batch *queue_take_batch(job_queue *queue);

/* NULL, or why the backend gets no more variants of this operator. */
const char *queue_why_not_tried(job_queue *queue, int backend_number, const ref_operator *op);

bool queue_is_known_failure(job_queue *queue, const result_record *record);

/* Gives the sink the records that are due. If the job is `broken`, the first of them stops the run.
 * Returns whether the run goes on. */
bool queue_submit(job_queue *queue, pending_records *records, double now, bool broken);

/* Stops the run, after an error that has been printed. */
void queue_abort(job_queue *queue);

#endif

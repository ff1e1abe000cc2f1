/* One thread of a run. It takes a batch at a time, and has its own workers and memory. */
#ifndef HARNESS_SCHEDULE_JOB_H
#define HARNESS_SCHEDULE_JOB_H

#include "harness/schedule/job_queue.h"

/* Returns when no batch is left, or the run has stopped. */
void run_job(job_queue *queue);

#endif

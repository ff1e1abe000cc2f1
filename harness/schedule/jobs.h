/* Runs a plan, with as many jobs as the machine allows. */
#ifndef HARNESS_SCHEDULE_JOBS_H
#define HARNESS_SCHEDULE_JOBS_H

#include "harness/schedule/plan.h"
#include "harness/schedule/sink.h"

/* Returns false after an error that it has printed.
 *
 * On SIGINT or SIGTERM it returns at once, with the signal's number in `interruption`. The jobs
 * then no longer call the sink but still use the plan, so the caller finishes the report and
 * raises the signal. */
bool run_jobs(const run_plan *plan, result_sink sink, int *interruption);

/* As many as the options ask for and the machine allows, but no more than there are tasks. */
int job_count(const run_plan *plan, int64_t tasks);

#endif

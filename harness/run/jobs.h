/* Runs a plan. Each job takes a problem at a time, and has its own workers and memory. */
#ifndef HARNESS_RUN_JOBS_H
#define HARNESS_RUN_JOBS_H

#include "harness/report/report.h"

/* Returns whether every selected variant reached the report. */
bool run_jobs(const run_plan *plan, report *results);

#endif

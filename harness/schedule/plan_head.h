/* Describes a run that is about to start. */
#ifndef HARNESS_SCHEDULE_PLAN_HEAD_H
#define HARNESS_SCHEDULE_PLAN_HEAD_H

#include "harness/schedule/plan.h"

/* The plan must outlive it. */
run_head *head_of_plan(const run_plan *plan);

#endif

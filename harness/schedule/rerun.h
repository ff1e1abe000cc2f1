/* The shell commands in a failed record. */
#ifndef HARNESS_SCHEDULE_RERUN_H
#define HARNESS_SCHEDULE_RERUN_H

#include "harness/results/record.h"
#include "harness/schedule/retry.h"

/* Sets `rerun` and `shrink`. */
void add_rerun_commands(result_record *record, const run_plan *plan, const backend *target);

/* Names the earlier variant, and has the rerun command run that one too. */
void add_earlier_cause(result_record *record, const backend *target, const history *past,
                       earlier_cause cause);

#endif

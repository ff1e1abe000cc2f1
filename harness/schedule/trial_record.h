/* Makes the record of a trial. */
#ifndef HARNESS_SCHEDULE_TRIAL_RECORD_H
#define HARNESS_SCHEDULE_TRIAL_RECORD_H

#include "harness/fit/fitter.h"
#include "harness/results/record.h"
#include "harness/schedule/plan.h"

/* One variant on one backend. */
typedef struct {
    const backend *target;
    const matrix_cursor *cursor;
    const variant_to_run *ran; /* The cursor's, or what replaced it. A skipped one has no data. */
    const char *refusal;       /* Of the cursor's, if it was replaced. */
    const verdict *result;
} finished_trial;

/* The plan must outlive it. */
result_record *record_of_trial(const run_plan *plan, const finished_trial *done);

/* Makes a finished record a failure, for the verdict's reason and message. */
void record_fail_late(result_record *record, const run_plan *plan, const backend *target,
                      const verdict *result);

#endif

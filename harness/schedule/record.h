/* Makes the lines of results.jsonl. docs/results.md describes each field. */
#ifndef HARNESS_SCHEDULE_RECORD_H
#define HARNESS_SCHEDULE_RECORD_H

#include "harness/judge/verdict.h"
#include "harness/schedule/retry.h"

/* One variant on one backend. */
typedef struct {
    int backend_number;
    const matrix_cursor *cursor;
    const test_data *data; /* Is not read for a skipped variant. */
    json_t *tensors;       /* From json_of_tensors(). */
    const verdict *result;
} trial_record;

json_t *run_json(const run_plan *plan);

json_t *record_json(const run_plan *plan, const trial_record *entry);

/* Makes a finished record a failure, for the verdict's reason and message. */
void record_overturn(json_t *line, const run_plan *plan, int backend_number, const verdict *result);

/* Names the earlier variant in a failed record, and has its rerun command run that one too. */
void record_cause(json_t *line, int backend_number, const history *past, earlier_cause cause);

#endif

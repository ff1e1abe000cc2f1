/* Makes the lines of results.jsonl. docs/results.md describes each field. */
#ifndef HARNESS_RUN_RECORD_H
#define HARNESS_RUN_RECORD_H

#include "harness/judge/verdict.h"
#include "harness/run/plan.h"

/* One variant on one backend. */
typedef struct {
    int backend_number;
    const matrix_cursor *cursor;
    const subject *it;
    json_t *tensors; /* From tensors_json(). */
    const verdict *result;
} trial_record;

json_t *run_json(const run_plan *plan);

/* The part of the settings that all records of a problem share. */
json_t *tensors_json(const problem_spec *problem);

json_t *record_json(const run_plan *plan, const trial_record *entry);

#endif

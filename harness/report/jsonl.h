/* The lines of results.jsonl. docs/results.md describes each field. */
#ifndef HARNESS_REPORT_JSONL_H
#define HARNESS_REPORT_JSONL_H

#include "harness/judge/verdict.h"
#include "harness/run/plan.h"

#define PLUMBLINE_VERSION "0.1.0"
#define RESULTS_FORMAT 1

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

/* Returns the bytes that it wrote, or -1. */
int64_t write_line(FILE *out, const json_t *line);

#endif

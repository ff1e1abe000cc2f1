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
    const verdict *result;
} trial_record;

json_t *run_json(const run_plan *plan);
json_t *record_json(const run_plan *plan, const trial_record *entry);

/* Returns the bytes that it wrote, or -1. */
int64_t write_line(FILE *out, const json_t *line);

#endif

/* One variant on one backend, and the forms in which it is told. */
#ifndef HARNESS_REPORT_RECORD_H
#define HARNESS_REPORT_RECORD_H

#include "harness/case/matrix.h"
#include "harness/judge/verdict.h"
#include "harness/run/plan.h"

#define PLUMBLINE_VERSION "0.1.0"

typedef struct {
    int case_number, backend_number;
    const matrix_cursor *cursor;
    const subject *it;
    const verdict *result;
} record;

/* The shell command that runs this variant alone, to be freed. */
char *rerun_command(const run_plan *plan, const record *entry);

/* A failure as people read it, to be freed. */
char *failure_text(const run_plan *plan, const record *entry);

/* The lines of results.jsonl. */
json_t *run_json(const run_plan *plan);
json_t *record_json(const run_plan *plan, const record *entry);

/* Returns false if the file takes no more. */
bool write_line(FILE *out, const json_t *line);

#endif

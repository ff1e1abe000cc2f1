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

/* The lines of results.jsonl. They return false if the file takes no more. */
bool write_run_line(FILE *out, const run_plan *plan);
bool write_record_line(FILE *out, const run_plan *plan, const record *entry);

#endif

/* What the reports say, as one JSON document from which each of them is written. Its size is
 * bounded, however many variants there are. */
#ifndef HARNESS_REPORT_DIGEST_H
#define HARNESS_REPORT_DIGEST_H

#include "harness/triage/result_index.h"

/* {run, state, trouble, planned, records, total, notes, backends, cases, groups, more_groups,
 * changes}. `state` is "failed", "incomplete", "empty" or "passed", and alone decides the exit
 * status. `trouble` is a cause to fail that no single record shows; the caller may know one.
 * `results` is the file that the tally's offsets point into. Takes `changes`, which may be NULL. */
json_t *digest_of(const tally *all, FILE *results, json_t *changes, const char *trouble);

/* Sentences on what the counts leave unsaid. */
json_t *notes_on(const tally *all);

/* {broke, fixed, no_longer_run}, each {title, count, cases: [{backend, case, count, id}]}. */
json_t *changes_since(const result_index *baseline, const result_index *all);

/* A failing record as people read it, to be freed. */
char *failure_text(const json_t *record);

void write_junit(FILE *out, const json_t *digest);
void write_summary(FILE *out, const json_t *digest);
void write_page(FILE *out, const json_t *digest);

/* Wording that the reports share. */

/* N passed, N failed, N skipped. What is unsupported or xfail counts as skipped. */
void write_total(FILE *out, const json_t *counts);
/* The counts that are not 0. Returns the columns that it took. */
int write_counts(FILE *out, const json_t *counts);
/* How many of its variants a backend ran, and why not the rest. To be freed. */
char *share_text(const tally *all, int backend_number);
/* The names of all operators that have a record, in order. */
json_t *operators_of(const json_t *digest);
const json_t *operator_counts(const json_t *target, const json_t *op);

#endif

/* Wording that the reports share. */
#ifndef HARNESS_REPORT_WORDING_H
#define HARNESS_REPORT_WORDING_H

#include "harness/results/tally.h"

/* N passed, N failed, N skipped. What is unsupported or xfail counts as skipped. */
void write_total(FILE *out, const verdict_counts *counts);

/* The counts that are not 0. Both return the columns that they took. */
int write_counts(FILE *out, const verdict_counts *counts);
int write_operator_counts(FILE *out, const backend_tally *sums, const char *op);

/* How many of its variants a backend ran, and why not the rest. To be freed. */
char *share_text(const tally *all, int64_t backend_number);

/* A failing record as people read it. To be freed. */
char *failure_text(const result_record *record);

#endif

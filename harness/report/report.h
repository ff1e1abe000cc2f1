/* Takes the records of a run, and tells the terminal and the result folder. Not thread-safe. */
#ifndef HARNESS_REPORT_REPORT_H
#define HARNESS_REPORT_REPORT_H

#include "harness/report/known.h"
#include "harness/report/record.h"
#include "harness/report/tally.h"

typedef struct {
    tally counted;
    FILE *results;
    json_t *head;
    known_filter *known;
    bool unwritable;
} report;

/* Each says on standard error why it returns false. */
bool report_open(report *out, const run_plan *plan);
bool report_add(report *out, const record *entry);

void report_case_done(const report *out, int case_number);

/* Prints the summary, writes the other files if the run is complete, and frees all but the total.
 */
bool report_close(report *out, bool complete);

#endif

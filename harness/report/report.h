/* Takes records, and writes the result folder. Not thread-safe. */
#ifndef HARNESS_REPORT_REPORT_H
#define HARNESS_REPORT_REPORT_H

#include "harness/known/filter.h"
#include "harness/report/roster.h"

typedef struct {
    const char *folder;
    tally counted;
    known_filter *known;
    FILE *results;
    FILE *replaced; /* The results.jsonl that stays until the new one is whole; or NULL. */
    int64_t written;
    bool unwritable;
    roster listed;       /* Of a merge, which must find doubled records. */
    const char *refusal; /* What is wrong with a record that was merged; or NULL. */
} report;

/* Locks the folder. In a merge, what it holds stays until report_finish. Says on standard
 * error why it returns false, and then needs no closing. */
bool report_open(report *out, const char *folder, json_t *head, bool merging);

/* May change the record's verdict to xfail. Returns false if the report is spoilt. */
bool report_add(report *out, json_t *record);

/* Writes the other files and prints all but the last line. Returns the digest, or NULL if
 * something could not be written. Only a merge can have a baseline. */
json_t *report_finish(report *out, const roster *baseline);

void report_close(report *out);

#endif

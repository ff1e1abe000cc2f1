/* Takes records, and writes the result folder. Not thread-safe. */
#ifndef HARNESS_REPORT_REPORT_H
#define HARNESS_REPORT_REPORT_H

#include "harness/known/filter.h"
#include "harness/triage/result_index.h"

typedef struct {
    const char *folder;
    tally counted;
    known_filter *known;
    FILE *results;
    FILE *replaced;  /* The results.jsonl that stays until the new one is whole; or NULL. */
    char *displaced; /* Where the run that was in the folder now is; or NULL. */
    const char *baseline_file; /* Which may be an earlier run, and must stay; or NULL. */
    int64_t written, head_bytes;
    bool unwritable;
    result_index listed; /* Of a merge, which must find doubled records. */
    const char *refusal; /* What is wrong with a record that was merged; or NULL. */
} report;

/* Locks the folder. The run that it holds is set aside, in a merge only by report_finish. Says on
 * standard error why it returns false, and then needs no closing. */
bool report_open(report *out, const char *folder, json_t *head, bool merging);

/* May change the record's verdict to xfail. Returns false if the report is spoilt. */
bool report_add(report *out, json_t *record);

/* Whether report_add would make an xfail of this failure. */
bool report_excuses(const report *out, const json_t *record);

/* Counts the time that went into a record towards its case. */
void report_add_time(report *out, const json_t *record, double seconds);

/* Writes the other files, and prints the digest. Returns that, or NULL if something could not be
 * written. Only a merge can have a baseline. `trouble` is as for digest_of(). */
json_t *report_finish(report *out, const result_index *baseline, const char *trouble);

/* Fails a finished run after all, in the digest and in the files. */
void report_revoke(report *out, json_t *digest, const char *trouble);

void report_close(report *out);

#endif

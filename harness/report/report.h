/* Takes records, and writes the result folder. Not thread-safe. */
#ifndef HARNESS_REPORT_REPORT_H
#define HARNESS_REPORT_REPORT_H

#include "harness/known/filter.h"
#include "harness/report/digest.h"

typedef struct {
    const char *folder;
    run_head *head;
    tally counted;
    known_filter *known;
    FILE *results;
    FILE *replaced;  /* The results.jsonl that stays until the new one is whole; or NULL. */
    char *displaced; /* Where the run that was in the folder now is; or NULL. */
    const char *baseline_name;
    const char *baseline_file; /* Which may be an earlier run, and must stay; or NULL. */
    int64_t written, head_bytes;
    bool unwritable;
    result_index listed; /* Of a merge, which must find doubled records. */
    const char *refusal; /* What is wrong with a record that was merged; or NULL. */
} report;

/* Locks the folder. The run that it holds is set aside, in a merge only by report_finish. Says on
 * standard error why it returns false, and then needs no closing. The head must outlive it. */
bool report_open(report *out, const char *folder, run_head *head, bool merging);

/* Takes the record. A known failure may change its verdict, which this returns. */
verdict_kind report_add(report *out, result_record *record);

/* Whether a record could not be written, or was refused. */
static inline bool report_has_failed(const report *out) {
    return out->unwritable || out->refusal;
}

/* Whether report_add would make an xfail of this failure. */
bool report_excuses(const report *out, const result_record *record);

/* Counts the time that went into a record towards its case. */
void report_add_time(report *out, const result_record *record, double seconds);

/* Writes the other files, and prints the digest. Returns that, to be freed; or NULL if something
 * could not be written. Only a merge can have a baseline. `run_error` is as in the digest. */
run_digest *report_finish(report *out, const result_index *baseline, const char *run_error);

/* Fails a finished run after all, in the digest and in the files. */
void report_revoke(report *out, run_digest *digest, const char *run_error);

void report_close(report *out);

#endif

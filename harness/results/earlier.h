/* A result folder keeps the runs that a new one displaces, each in a folder below earlier/. */
#ifndef HARNESS_RESULTS_EARLIER_H
#define HARNESS_RESULTS_EARLIER_H

#include "harness/results/head.h"

/* results.jsonl, then the reports, then NULL. */
extern const char *const result_files[];

/* Whether the folder has results with at least one record. */
bool holds_a_run(const char *folder);

/* Moves that run below earlier/, and returns its new folder, to be freed; or NULL with errno. */
char *set_aside(const char *folder);

/* Removes the earlier runs that the folder's new one, with this head and so many records,
 * makes needless. `displaced` is the one that was there just before, and `baseline` a results file
 * that must stay. Each may be NULL. */
void prune_earlier(const char *folder, const run_head *head, int64_t records, const char *displaced,
                   const char *baseline);

#endif

/* What the reports say. Each of them is written from this, and its size is bounded however many
 * variants there are. */
#ifndef HARNESS_REPORT_DIGEST_H
#define HARNESS_REPORT_DIGEST_H

#include "harness/triage/changes.h"

typedef enum { RUN_PASSED, RUN_FAILED, RUN_INCOMPLETE, RUN_EMPTY } run_state;

/* Why some variants were unsupported or skipped. */
typedef struct {
    const char *cause;
    text_list ops;
    int64_t count;
} not_run_cause;

typedef struct {
    const backend_info *info;
    backend_tally sums;
    const char *share;              /* How many of its variants it ran, in words. */
    string_map links;               /* Of const char *, by the reason of a known failure. */
    LIST_OF(not_run_cause) not_run; /* The most common first. */
    text_list untested;             /* What the cases asked for that never ran, in words. */
} backend_digest;

/* One case on one backend. */
typedef struct {
    const char *name, *backend;
    case_tally sums;
    double seconds;
    /* Of its first failure. Only the first cases have them; else they are "". */
    const char *reason, *failure_text;
} case_digest;

/* A group's failures of one backend, operator, type and layout. */
typedef struct {
    const char *backend, *op, *cell;
    int64_t count;
    text_list ids, kernels; /* The first few. The first id is the example's. */
    /* Of the example. A report has room for only so many, and the rest are NULL. */
    const char *failure_text, *rerun, *shrink;
    stored_spread *spread;
    integer_list shape; /* Of the output that the spread is of. */
} group_part;

/* Failures that are likely to have one cause. */
typedef struct {
    const char *title, *reason;
    verdict_kind verdict;
    int64_t count, case_count;
    text_list backends; /* One kernel on each processor. The first is the example's. */
    text_list ops, kernels;
    text_list cases;           /* The first few. */
    LIST_OF(group_part) parts; /* The one with the group's example comes first. */
    const char *when, *where, *processors, *in_kernels; /* In words. Each may be "". */
    const char *known, *failure_text;                   /* Of the example. */
} group_digest;

typedef struct {
    const run_head *head;
    run_state state; /* It alone decides the exit status. */
    /* A cause to fail that no single record shows, or NULL. */
    const char *run_error;
    int64_t planned, records;
    verdict_counts total;
    text_list notes;
    text_list ops; /* All that have a record, in order. */
    LIST_OF(backend_digest) backends;
    LIST_OF(case_digest) cases; /* Those that failed come first. */
    LIST_OF(group_digest) groups;
    int64_t more_groups;
    baseline_changes *changes; /* Or NULL. */
    memory_pool pool;          /* Holds the digest too. */
} run_digest;

/* The tally must outlive the digest. `results` is the file that its offsets point into. The caller
 * may know a `run_error`. */
run_digest *digest_of(const tally *all, FILE *results, const char *run_error);

/* Takes NULL too. */
void digest_free(run_digest *digest);

/* Parts of digest_of(). The notes are sentences on what the counts leave unsaid. */
void digest_add_groups(run_digest *digest, const tally *all, FILE *results);
void digest_add_notes(run_digest *digest, const tally *all);
void digest_add_untested(memory_pool *pool, backend_digest *target);

#endif

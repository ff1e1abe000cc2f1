/* Counts records, whether a run makes them or `report` reads them. It grows with the cases, and
 * not with their variants. */
#ifndef HARNESS_RESULTS_TALLY_H
#define HARNESS_RESULTS_TALLY_H

#include "harness/results/cell.h"
#include "harness/results/features.h"
#include "harness/results/head.h"

typedef struct {
    const char *file;
    int64_t line;
    verdict_counts counts;
    string_map ops;   /* Of int64_t. */
    string_map cells; /* Of verdict_counts, by "OPERATOR TYPE LAYOUT". */
    int64_t strict_failures;
    char *why_not_run;      /* The first cause in the alphabet, or NULL. */
    char *first_failure;    /* The first id, or NULL; */
    int64_t failure_offset; /* and where its record starts in results.jsonl. */
} case_tally;

/* The variants of one case, type and layout. */
typedef struct {
    case_tally *of_case;
    cell_tally *cell;
    verdict_counts *cell_of_case;
    int64_t count;
} invalid_passes;

typedef struct {
    verdict_counts counts;
    string_map cells; /* Of cell_tally. */
    bool accepts_valid, refuses_valid;
    asked_features features;
    string_map invalid_passes; /* Passes for refusing an invalid problem. */
} operator_tally;

typedef struct {
    verdict_counts counts;
    int64_t fitted, stand_ins; /* Of those that ran. The first are no stand-ins. */
    string_map cases;          /* Of case_tally. */
    string_map ops;            /* Of operator_tally. */
    string_map kernels;        /* Of verdict_counts, by the name of the kernel that ran. */
    string_map not_run;        /* By cause, a string_map of int64_t by operator. */
} backend_tally;

typedef struct {
    const run_head *head;
    int64_t records; /* Without stand-ins, which are not planned. */
    verdict_counts total;
    int64_t weak;            /* Passes on data that a constant output would pass too. */
    int64_t unjudged;        /* Passes in which some element had no bound. */
    int64_t unchecked;       /* Passes that lack a check which their case asked for. */
    int64_t strict_failures; /* Variants that did not run as stated, on backends that are held to
                                --strict. */
    LIST_OF(backend_tally) backends; /* In the order of the head. */
    memory_pool pool;
} tally;

/* The head must outlive the tally. */
void tally_open(tally *all, const run_head *head);
void tally_close(tally *all);

/* `offset` is that of the record's line in results.jsonl. */
void tally_add(tally *all, const result_record *record, int64_t offset);

/* After the last record. Where a backend supports no valid problem of an operator, its refusals of
 * invalid ones show nothing, so those passes become unsupported. */
void tally_finish(tally *all);

void add_counts(verdict_counts *into, const verdict_counts *more);

/* Whether the backend has refused valid problems of the operator, and so far taken none. */
bool lacks_operator(const backend_tally *of_backend, const char *op);

static inline int64_t count_that_ran(const verdict_counts *counts) {
    return counts->of[VERDICT_PASS] + counts->of[VERDICT_FAIL] + counts->of[VERDICT_XFAIL];
}

static inline bool has_run(verdict_kind kind) {
    return kind != VERDICT_UNSUPPORTED && kind != VERDICT_SKIPPED;
}

#endif

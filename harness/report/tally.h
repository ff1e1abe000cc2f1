/* Counts of verdicts by case and by operator, and the files that are made from them. */
#ifndef HARNESS_REPORT_TALLY_H
#define HARNESS_REPORT_TALLY_H

#include "harness/judge/verdict.h"
#include "harness/run/plan.h"

/* So many failures of a case on a backend are told in full. results.jsonl has all. */
#define TOLD_FAILURES 2

typedef struct {
    int64_t of[VERDICT_COUNT];
} counts;

typedef struct {
    counts verdicts;
    failure_reason first_reason;
    char *failures[TOLD_FAILURES];
    char *passed_over; /* Why the first variant that did not run did not. */
} case_tally;

typedef struct {
    const run_plan *plan;
    int operator_count;
    bool complete;
    counts total;
    int64_t unjudged;  /* Passes in which some element had no bound. */
    int64_t weak;      /* Passes on data that a constant output would pass too. */
    counts *operators; /* [operator][backend] */
    case_tally *cases; /* [case][backend] */
} tally;

static inline int64_t counts_sum(const counts *c) {
    return c->of[VERDICT_PASS] + c->of[VERDICT_FAIL] + c->of[VERDICT_UNSUPPORTED] +
           c->of[VERDICT_SKIPPED] + c->of[VERDICT_XFAIL];
}

static inline case_tally *tally_of(const tally *all, int case_number, int backend_number) {
    return &all->cases[(size_t)case_number * all->plan->backend_count + backend_number];
}

static inline counts *operator_counts(const tally *all, int operator_number, int backend_number) {
    return &all->operators[(size_t)operator_number * all->plan->backend_count + backend_number];
}

void write_junit(FILE *out, const tally *all);
void write_summary(FILE *out, const tally *all);

/* One row an operator and one column a backend, for a terminal or as Markdown. */
void write_operator_table(FILE *out, const tally *all, bool markdown);

/* Writes a line if any pass was on weak data. */
void write_weak_count(FILE *out, const tally *all);

/* N passed, N failed, N skipped. What is unsupported counts as skipped. */
void write_total(FILE *out, const counts *total);

#endif

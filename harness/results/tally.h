/* Counts records, whether a run makes them or `report` reads them. It grows with the cases, and
 * not with their variants. */
#ifndef HARNESS_RESULTS_TALLY_H
#define HARNESS_RESULTS_TALLY_H

#include "harness/judge/verdict.h"
#include "harness/results/fields.h"

/* The histogram of error over bound: bin 0 is exact, the next ERROR_BINS_WITHIN have half a decade
 * each and end at the bound, and the rest have a decade each. The outer ones are open. */
#define ERROR_BINS_WITHIN 8
#define ERROR_BINS 15

typedef struct {
    json_t *head; /* The first line. */
    int backend_count;
    int64_t records;
    json_t *total;           /* Counts are objects, from a verdict to its number. */
    int64_t weak;            /* Passes on data that a constant output would pass too. */
    int64_t unjudged;        /* Passes in which some element had no bound. */
    int64_t unchecked;       /* Passes that lack a check which their case asked for. */
    int64_t strict_failures; /* Variants that did not run, on backends that are held to --strict. */
    /* For each backend: {counts, cases, ops, passed_over, covered, largest}. */
    json_t *sums;
    /* {backend: {operator: {accepted, refused, passes: {case: {dtype: {layout: count}}}}}}: whether
     * valid problems were accepted or refused, and the passes on invalid ones. */
    json_t *support;
} tally;

void tally_open(tally *all, json_t *head);
void tally_close(tally *all);

/* `offset` is that of the record's line in results.jsonl. */
void tally_add(tally *all, const json_t *record, int64_t offset);

/* After the last record. Where a backend supports no valid problem of an operator, its refusals of
 * invalid ones show nothing, so those passes become unsupported. */
void tally_settle(tally *all);

/* What a first line says. A backend that it does not list has the number -1. */
int backend_count_of(const json_t *head);
int backend_named(const json_t *head, const char *name);
const char *backend_name(const json_t *head, int backend_number);
int64_t planned_records(const json_t *head);

/* Adds to the time that a backend of a first line has spent on a case. */
void add_seconds(json_t *target, const char *case_name, double seconds);

static inline int64_t count_of(const json_t *counts, verdict_kind kind) {
    return integer_at(counts, verdict_words[kind]);
}

void add_counts(json_t *into, const json_t *more);

/* Of the variants that `counts` has. */
static inline int64_t count_that_ran(const json_t *counts) {
    return count_of(counts, VERDICT_PASS) + count_of(counts, VERDICT_FAIL) +
           count_of(counts, VERDICT_XFAIL);
}

static inline bool has_run(verdict_kind kind) {
    return kind != VERDICT_UNSUPPORTED && kind != VERDICT_SKIPPED;
}

#endif

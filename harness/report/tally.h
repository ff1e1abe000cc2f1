/* All that the reports need to remember of the records, whether a run makes them or `report` reads
 * them. It takes about 400 bytes a variant. */
#ifndef HARNESS_REPORT_TALLY_H
#define HARNESS_REPORT_TALLY_H

#include "harness/judge/verdict.h"
#include "harness/report/traits.h"
#include "harness/report/where.h"

/* The histogram of error over bound: bin 0 is exact, the next ERROR_BINS_WITHIN have half a decade
 * each and end at the bound, and the rest have a decade each. The outer ones are open. */
#define ERROR_BINS_WITHIN 8
#define ERROR_BINS 15

typedef struct {
    int64_t offset; /* Of its line in results.jsonl. */
    int64_t size;   /* Of the output. */
    /* Failures that differ here are taken to have different causes: the reason, and in an xfail
     * the stated one. Equal texts are one pointer. */
    const char *symptom;
    whereabouts where;
} failure;

typedef struct {
    bool present;
    verdict_kind kind;
    failure *failed; /* Of a fail or an xfail. */
} outcome;

typedef struct {
    char *id;
    const char *op, *case_name; /* Equal texts are one pointer. */
    trait_list traits;
    outcome outcomes[]; /* By backend. */
} variant_row;

typedef struct {
    json_t *head; /* The first line. */
    int backend_count;
    int64_t records;
    json_t *total;    /* Counts are objects, from a verdict to its number. */
    int64_t weak;     /* Passes on data that a constant output would pass too. */
    int64_t unjudged; /* Passes in which some element had no bound. */
    /* For each backend: {counts, cases, ops, passed_over, covered, largest}. */
    json_t *sums;

    int64_t row_count;
    variant_row **rows;
    void *rows_by_id;
    trait_table traits;
    json_t *texts;
} tally;

void tally_open(tally *all, json_t *head);
void tally_close(tally *all);

/* Returns NULL, or what is wrong with the record, which is then not counted. */
const char *tally_add(tally *all, const json_t *record, int64_t offset);

/* NULL, and -1, if there is none. */
const variant_row *tally_find(const tally *all, const char *id);
int tally_backend(const tally *all, const char *name);

const char *backend_name(const tally *all, int backend_number);

/* The records that the first line announces. */
int64_t tally_planned(const tally *all);

static inline int64_t count_of(const json_t *counts, verdict_kind kind) {
    return integer_at(counts, verdict_words[kind]);
}

void add_counts(json_t *into, const json_t *more);

static inline bool is_stale(const failure *failed) {
    return strncmp(failed->symptom, "unexpected-pass", strlen("unexpected-pass")) == 0;
}

static inline bool has_run(verdict_kind kind) {
    return kind != VERDICT_UNSUPPORTED && kind != VERDICT_SKIPPED;
}

#endif

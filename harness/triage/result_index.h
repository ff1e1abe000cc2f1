/* Variants by id, each with its verdict on every backend. Unlike a tally, it grows with them, so a
 * run makes one only at its end, and only of the operators that failed. */
#ifndef HARNESS_TRIAGE_RESULT_INDEX_H
#define HARNESS_TRIAGE_RESULT_INDEX_H

#include "harness/results/tally.h"
#include "harness/triage/error_region.h"
#include "harness/triage/traits.h"

typedef struct {
    int64_t offset; /* Of its line in results.jsonl. */
    int64_t size;   /* Of the output. */
    /* Failures that differ here are taken to have different causes: the reason, and in an xfail
     * the stated one. Equal texts are one pointer. */
    const char *symptom;
    const char *kernel;
    error_region where;
} failure;

typedef struct {
    bool present;
    verdict_kind kind;
    float closeness;  /* Of a pass: its error over its bound, or NaN if too few elements tell. */
    const char *cell; /* "TYPE LAYOUT", as it ran. Equal texts are one pointer. */
    failure *failed;  /* Of a fail or an xfail. */
} outcome;

typedef struct {
    const char *id;
    const char *op, *case_name; /* Equal texts are one pointer. */
    trait_list traits;          /* Only from result_index_of_failing(). */
    outcome outcomes[];         /* By backend. */
} variant_row;

typedef struct {
    const run_head *head;
    int backend_count;
    int64_t row_count;
    variant_row **rows;
    void *rows_by_id; /* A tree of tsearch(). */
    trait_table traits;
    string_map texts;
    memory_pool pool;
} result_index;

/* The head must outlive the index. */
void result_index_open(result_index *all, const run_head *head);
void result_index_close(result_index *all);

/* Returns NULL, or what is wrong with the record. */
const char *result_index_add(result_index *all, const result_record *record);

/* Opens an index, and reads back into it the records of each operator on each backend where it has
 * a failure. `results` is the file that was tallied. */
void result_index_of_failing(result_index *all, const tally *counted, FILE *results);

/* NULL if there is none. */
const variant_row *result_index_find(const result_index *all, const char *id);

static inline bool is_stale(const failure *failed) {
    const char *reason = reason_words[REASON_UNEXPECTED_PASS];
    return strncmp(failed->symptom, reason, strlen(reason)) == 0;
}

#endif

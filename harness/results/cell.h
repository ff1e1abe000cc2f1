/* The sums of the variants of one operator, type and layout on one backend. The page's filters
 * choose among these, so all that it shows of a backend is kept at this grain. */
#ifndef HARNESS_RESULTS_CELL_H
#define HARNESS_RESULTS_CELL_H

#include "harness/results/record.h"

/* The histogram of error over bound: bin 0 is exact, the next ERROR_BINS_WITHIN have half a decade
 * each and end at the bound, and the rest have a decade each. The outer ones are open. */
#define ERROR_BINS_WITHIN 8
#define ERROR_BINS 15

typedef struct {
    int64_t of[VERDICT_COUNT];
} verdict_counts;

typedef enum {
    COVERED_MEMORY,
    COVERED_FILL,
    COVERED_LIFECYCLE,
    COVERED_SCHEDULE,
    COVERED_THREADS,
    COVERED_KINDS
} covered_kind;

extern const char *const covered_words[COVERED_KINDS];

typedef struct {
    const char *type, *layout;
    verdict_counts counts;
    int64_t stand_ins;
    string_map causes; /* Of int64_t: why variants did not run. */
    /* Of those that ran: */
    string_map kernels;                /* Of int64_t, by the name of the kernel. */
    string_map covered[COVERED_KINDS]; /* The set of each setting's values. */
    int64_t most_elements, most_span_bytes, most_workspace_bytes;
    int64_t errors[ERROR_BINS];
    double closest; /* The largest error that stayed within its bound. */
} cell_tally;

/* Adds the record's cell to a map of them, if it is not there. */
cell_tally *cell_for(memory_pool *pool, string_map *cells, const result_record *record);

/* Notes the settings, sizes and error of a variant that ran. */
void cell_note_run(memory_pool *pool, cell_tally *cell, const result_record *record);

#endif

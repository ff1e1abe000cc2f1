/* From laps to speeds and ratios. docs/bench.md describes each field. */
#ifndef HARNESS_TIMING_FIGURES_H
#define HARNESS_TIMING_FIGURES_H

#include "harness/results/fields.h"
#include "harness/schedule/plan.h"
#include "harness/timing/measure.h"

typedef struct {
    const char *backend;
    verdict_kind verdict;
    const char *reason;  /* Of a failure, or "". */
    const char *message; /* Why it was not timed, or "". */
    optional_real median, least, spread, rate;
    optional_real ratio; /* The first backend's speed over this one's. */
} backend_figures;

typedef struct {
    const char *id, *case_name, *op, *layout;
    int64_t threads;
    double work;
    const char *unit;
    LIST_OF(backend_figures) backends;
    optional_real ratio; /* Over the fastest other. */
} variant_figures;

typedef struct {
    const char *over;
    int64_t variants;
    double mean, worst;
    const char *worst_id;
} mean_ratio;

typedef struct {
    const char *first;
    LIST_OF(mean_ratio) ratios;
    int64_t timed, failed, untimed;
} total_figures;

/* The first backend's speeds over another's. */
typedef struct {
    int64_t count;
    double log_sum, worst;
    char *worst_id;
} ratio_sums;

typedef struct {
    const run_plan *plan;
    ratio_sums *over; /* One for each backend. The first's own place is for the fastest other. */
    int64_t timed, untimed, failed;
} totals;

totals totals_open(const run_plan *plan);
void totals_close(totals *sum);

/* The figures of a variant, which are also added to the totals. Both results share their texts with
 * the arguments. */
variant_figures figures_of_variant(memory_pool *pool, totals *sum, const matrix_cursor *cursor,
                                   const measurement *results);
total_figures figures_of_totals(memory_pool *pool, const totals *sum);

#endif

/* From laps to speeds and ratios: the objects that `backend_session --json` prints. docs/bench.md
 * describes each field. */
#ifndef HARNESS_TIMING_FIGURES_H
#define HARNESS_TIMING_FIGURES_H

#include "harness/schedule/plan.h"
#include "harness/timing/measure.h"

/* The first backend's speeds over another's. */
typedef struct {
    int64_t count;
    double log_sum, worst;
    char *worst_id;
} ratios;

typedef struct {
    const run_plan *plan;
    ratios *over; /* One for each backend. The first's own place is for the fastest other. */
    int64_t timed, untimed, failed;
} totals;

totals totals_open(const run_plan *plan);
void totals_close(totals *sum);

/* The figures of a variant, which are also added to the totals. */
json_t *variant_figures(totals *sum, const matrix_cursor *cursor, const measurement *results);
json_t *total_figures(const totals *sum);

#endif

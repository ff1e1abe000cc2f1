/* Checks one variant on each backend, then times those that are right, in turns. */
#ifndef HARNESS_TIMING_MEASURE_H
#define HARNESS_TIMING_MEASURE_H

#include "harness/trial/trial.h"

#define ROUNDS 5

/* Of one backend. */
typedef struct {
    verdict checked;
    const char *untimed; /* Why a variant that passed has no laps, or NULL. */
    int lap_count;
    double laps[ROUNDS * MOST_LAPS]; /* Seconds a run, in rising order. */
} measurement;

/* Fills in one measurement for each session, in about `seconds` each. Leaves every worker frozen,
 * so that the threads that spin in one take nothing from the next. */
void measure(backend_session *sessions, int count, test_data *data, const variant_spec *variant,
             double seconds, measurement *results);

#endif

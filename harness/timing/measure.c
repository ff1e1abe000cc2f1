#include "harness/timing/measure.h"

#include <stdlib.h>

static bool is_plain(const test_data *data, const variant_spec *variant) {
    return !data->spec->forbidden && variant->schedule == SCHEDULE_THREADS &&
           (variant->lifecycle == LIFECYCLE_ONCE || variant->lifecycle == LIFECYCLE_REPEAT);
}

static void check(backend_session *session, test_data *data, const variant_spec *variant,
                  measurement *result) {
    variant_spec as_timed = *variant;
    *result = (measurement){0};
    if (is_plain(data, variant)) {
        as_timed.lifecycle = LIFECYCLE_REPEAT;
        result->untimed = session->target->site.emulated ? "emulated time is not speed" : NULL;
    } else {
        result->untimed = "only a plain run of a valid problem is timed";
    }
    link_freeze(&session->link, false);
    run_trial(&(trial){session, data, .variant = &as_timed}, &result->checked);
    link_freeze(&session->link, true);
    free(result->checked.output);
    result->checked.output = NULL;
}

static void take_turn(backend_session *session, test_data *data, const variant_spec *variant,
                      double seconds, measurement *result) {
    if (result->checked.kind != VERDICT_PASS || result->untimed) {
        return;
    }
    variant_spec once = *variant;
    once.lifecycle = LIFECYCLE_ONCE;
    verdict outcome;
    link_freeze(&session->link, false);
    const laps timed = time_trial(&(trial){session, data, .variant = &once}, seconds, &outcome);
    link_freeze(&session->link, true);
    for (int i = 0; i < timed.count && i < MOST_LAPS; i++) {
        result->laps[result->lap_count++] = timed.seconds[i];
    }
    if (outcome.kind != VERDICT_PASS) {
        *result = (measurement){.checked = outcome};
    }
}

static int compare_laps(const void *a, const void *b) {
    const double x = *(const double *)a;
    const double y = *(const double *)b;
    return (x > y) - (x < y);
}

void measure(backend_session *sessions, int count, test_data *data, const variant_spec *variant,
             double seconds, measurement *results) {
    for (int i = 0; i < count; i++) {
        check(&sessions[i], data, variant, &results[i]);
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < count; i++) {
            take_turn(&sessions[i], data, variant, seconds / ROUNDS, &results[i]);
        }
    }
    for (int i = 0; i < count; i++) {
        qsort(results[i].laps, results[i].lap_count, sizeof(double), compare_laps);
    }
}

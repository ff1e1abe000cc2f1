/* The variants that a worker has run, so that they can be run again. */
#ifndef HARNESS_SCHEDULE_HISTORY_H
#define HARNESS_SCHEDULE_HISTORY_H

#include "harness/schedule/plan.h"
#include "harness/trial/trial.h"

typedef struct {
    const batch *part;
    int64_t position; /* Among the batch's variants. */
    int64_t trial;
} past_variant;

/* Set `plan`, and zero the rest. */
typedef struct {
    const run_plan *plan;
    int64_t worker; /* Its number in the session. */
    int64_t count;
    past_variant *variants;
} history;

/* Call before each trial. Forgets a worker that is gone, and replaces one whose history is full. */
void history_prepare(history *past, backend_session *session);

/* Call after it. */
void history_add(history *past, const backend_session *session, const batch *part,
                 int64_t place_in_batch);

/* Runs the variants from `first` to before `end`, for what they leave behind. Returns false if the
 * clock passes `deadline` first. */
bool history_repeat(const history *past, backend_session *session, int64_t first, int64_t end,
                    double deadline);

/* To be freed. */
char *history_id(const history *past, int64_t number);

const case_spec *history_case(const history *past, int64_t number);

#endif

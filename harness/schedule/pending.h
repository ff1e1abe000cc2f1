/* A job's records on their way to the report. One whose backend has threads of its own waits a
 * moment, while later variants run, because a late access may still fail it. */
#ifndef HARNESS_SCHEDULE_PENDING_H
#define HARNESS_SCHEDULE_PENDING_H

#include "harness/results/record.h"
#include "harness/schedule/history.h"

typedef struct pending_record {
    result_record *record; /* NULL marks the end of the batch. */
    const batch *part;
    int backend_number;
    const ref_operator *op;
    verdict_kind kind;
    failure_reason reason;
    int64_t seconds_lost;
    int64_t first_trial, last_trial;
    double seconds; /* That went into it. */
    double due;
    struct pending_record *next;
} pending_record;

/* Zeros make an empty queue. */
typedef struct {
    pending_record *oldest, *newest;
} pending_records;

void pending_add(pending_records *waiting, pending_record one);

/* Fails the records that the session's late accesses belong to. If one has left already, the newest
 * pass fails in its place. */
void pending_charge(pending_records *waiting, int backend_number, backend_session *session,
                    const history *past);

/* Takes the oldest record if it was due by `now`. */
bool pending_take(pending_records *waiting, double now, pending_record *taken);

#endif

/* Tries a failure again in a fresh worker. If it passes there, looks for the earlier variant that
 * is its cause. */
#ifndef HARNESS_SCHEDULE_RETRY_H
#define HARNESS_SCHEDULE_RETRY_H

#include "harness/schedule/history.h"

/* Microseconds that all jobs have spent on one backend. It starts as zeros. */
typedef struct {
    _Atomic int64_t on_failures, on_hangs, on_searches;
} retry_budget;

/* The variants of a history, from `first` to before `end`, after which a variant fails. */
typedef struct {
    int64_t first, end;
} earlier_cause;

typedef struct {
    trial of;
    const history *past; /* Up to the variant before. */
    retry_budget *spent;
    double elapsed;     /* Seconds, since the run began. */
    bool first_of_case; /* No failure of this case has been tried again. */
} retry;

/* The verdict stays a failure whatever is found. The cause is empty unless its reason is now
 * REASON_EARLIER_VARIANT. */
earlier_cause retry_failure(const retry *failed, verdict *out);

#endif

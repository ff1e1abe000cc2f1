/* Where the results of a run go. The jobs make one call at a time. */
#ifndef HARNESS_SCHEDULE_SINK_H
#define HARNESS_SCHEDULE_SINK_H

#include "harness/results/record.h"

/* What went into a record. */
typedef struct {
    double seconds;
    int64_t planned_cost; /* As in its batch. */
} record_effort;

typedef struct {
    bool counts_as_failure; /* It is one, and not a known one. */
    bool sink_has_failed;   /* The run must stop. */
} record_receipt;

typedef struct {
    void *context;
    /* Takes the record. */
    record_receipt (*add)(void *context, result_record *record, record_effort effort);
    bool (*is_known_failure)(void *context, const result_record *record);
    /* After the last record of a case. */
    void (*end_case)(void *context, const char *name);
    /* Several times a second. */
    void (*tick)(void *context);
} result_sink;

#endif

/* What changed since a baseline. */
#ifndef HARNESS_TRIAGE_CHANGES_H
#define HARNESS_TRIAGE_CHANGES_H

#include "harness/triage/result_index.h"

typedef enum {
    CHANGE_BROKE,
    CHANGE_NEW, /* It fails, and the baseline did not run it. */
    CHANGE_LOST_PRECISION,
    CHANGE_FIXED,
    CHANGE_NO_LONGER_RUN,
    CHANGE_COUNT
} change_kind;

typedef struct {
    const char *backend, *case_name;
    const char *op, *cell; /* Of the example. */
    int64_t count;
    const char *id;     /* The example: the one that lost the most precision, or else the first. */
    double before, now; /* Its error over its bound, if it lost precision. */
} changed_variants;

typedef LIST_OF(changed_variants) changed_list;

typedef struct {
    const char *title;
    int64_t count, case_count;
    changed_list cases; /* The first ones, by name. */
    changed_list cells; /* The first ones, by backend, operator, type and layout. */
} change_list;

typedef struct {
    const char *name, *started, *version; /* Of the baseline. */
    change_list of[CHANGE_COUNT];
} baseline_changes;

/* They share their texts with the two indices. */
baseline_changes *changes_since(memory_pool *pool, const result_index *baseline, const char *name,
                                const result_index *all);

#endif

/* What changed since a baseline. */
#ifndef HARNESS_TRIAGE_CHANGES_H
#define HARNESS_TRIAGE_CHANGES_H

#include "harness/triage/result_index.h"

typedef enum { CHANGE_BROKE, CHANGE_FIXED, CHANGE_NO_LONGER_RUN, CHANGE_COUNT } change_kind;

typedef struct {
    const char *backend, *case_name;
    const char *id; /* The first of */
    int64_t count;  /* so many variants. */
} changed_case;

typedef struct {
    const char *title;
    int64_t count, case_count;
    LIST_OF(changed_case) cases; /* The first ones, by name. */
} change_list;

typedef struct {
    change_list of[CHANGE_COUNT];
} baseline_changes;

/* They share their texts with the two indices. */
baseline_changes *changes_since(memory_pool *pool, const result_index *baseline,
                                const result_index *all);

#endif

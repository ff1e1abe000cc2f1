/* Sorts failures into groups that are likely to have one cause each. */
#ifndef HARNESS_TRIAGE_GROUPS_H
#define HARNESS_TRIAGE_GROUPS_H

#include "harness/triage/rule.h"

/* That a report shows. */
#define MOST_GROUPS 200

typedef struct failure_group {
    int backend_number;
    verdict_kind kind; /* VERDICT_FAIL or VERDICT_XFAIL. */
    const char *symptom;
    row_set failing;
    rule test;               /* Holds for all of them, and */
    int64_t matching_passes; /* for so many of */
    int64_t passing;         /* the variants of their operators that passed. */
    error_region where;
    /* The same kernel on other processors, where some of these variants fail alike. */
    int other_count;
    struct failure_group *others;
} failure_group;

typedef struct {
    int count;
    failure_group *items; /* Failures before known ones, and the largest first. */
    int64_t left_out;     /* Rare symptoms, which no report has room for. Each would be a group. */
} group_list;

group_list group_failures(const result_index *all);
void group_list_free(group_list *groups);

#endif

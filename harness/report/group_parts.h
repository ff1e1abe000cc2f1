/* Cuts a group of failures along the page's filters, so that each choice has its own example. */
#ifndef HARNESS_REPORT_GROUP_PARTS_H
#define HARNESS_REPORT_GROUP_PARTS_H

#include "harness/report/digest.h"
#include "harness/triage/groups.h"

/* What the page still has room for. */
typedef struct {
    int64_t groups, ids, commands, examples;
} part_budget;

part_budget budget_for(int64_t groups);

/* Sets the parts and the count, within the group's share of the room. Returns its best example. */
const failure *add_parts(memory_pool *pool, group_digest *made, const run_head *head,
                         const failure_group *group, FILE *results, part_budget *room);

#endif

/* Groups of failures, as they stand on the other processors that ran the same kernel. */
#ifndef HARNESS_TRIAGE_ACROSS_PROCESSORS_H
#define HARNESS_TRIAGE_ACROSS_PROCESSORS_H

#include "harness/triage/groups.h"

/* Moves each group whose variants all fail alike in a larger one, on another processor, into that.
 */
void fold_processors(const result_index *all, group_list *groups);

/* On which processors the group's variants fail, in words. "" if only one ran them. */
const char *processors_text(memory_pool *pool, const result_index *all, const failure_group *group);

#endif

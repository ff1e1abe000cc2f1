/* Finds the rules that name an id, without trying them all. */
#ifndef HARNESS_KNOWN_RULE_INDEX_H
#define HARNESS_KNOWN_RULE_INDEX_H

#include "harness/known/rule.h"
#include "harness/results/record.h"

typedef struct {
    rule_list rules;
    string_map by_name;   /* From an id or a case's name to an integer_list of rules. */
    string_map by_prefix; /* The same, from what a glob has before its first wildcard. */
    string_map stems;     /* The keys of both, cut at the slash. */
    integer_list prefix_lengths;
    int64_t *found;
} rule_index;

rule_index rule_index_of(memory_pool *pool, rule_list rules);

/* Their numbers, in the order of the list. They last until the next call. A recorded rule names
 * a stand-in by the variant that it is for. */
integer_list rule_index_find(rule_index *index, const result_record *variant);

/* False if no rule names a variant of this case. */
bool rule_index_may_name(const rule_index *index, const char *case_name);

#endif

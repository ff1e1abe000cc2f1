/* A rule is one line of a list of known failures, for one backend:
 *
 *   backend, reason, link, flaky, when   as in its entry
 *   id        a glob; or, in a recorded rule, an id or a pattern
 *   fails_as  a list of reasons. An empty one allows any
 *   recorded  how many variants it named when it was recorded, each of which failed
 *   variants  how many it names in the case files of the run, selected or not
 *   at        FILE:LINE, for messages
 *   entry     the line on which its entry starts
 *
 * The first line of results.jsonl holds the rules, so that `report` can judge over all shards what
 * no single one can. */
#ifndef HARNESS_KNOWN_RULE_H
#define HARNESS_KNOWN_RULE_H

#include "harness/results/fields.h"

bool known_applies(const json_t *rule, const char *backend_name);

/* Whether the rule's `id` names the variant. Its `when` must hold too. */
bool known_names(const json_t *rule, const char *id);

/* Whether a list can excuse a failure for this reason at all. */
bool can_be_known(const char *reason);
bool known_excuses(const json_t *rule, const char *reason);

static inline bool is_recorded(const json_t *rule) {
    return integer_at(rule, "recorded") > 0;
}

/* Its case has grown since it was recorded, so it cannot tell old failures from new ones. */
static inline bool is_outgrown(const json_t *rule) {
    return is_recorded(rule) && integer_at(rule, "variants") > integer_at(rule, "recorded");
}

/* Finds the rules that name an id, without trying them all. */
typedef struct {
    const json_t *rules;
    json_t *by_name;   /* From an id or a case's name to the numbers of rules. */
    json_t *by_prefix; /* The same, from what a glob has before its first wildcard. */
    json_t *stems;     /* The keys of both, cut at the slash. */
    size_t *prefix_lengths, length_count;
    size_t *found, found_count;
} rule_index;

void rule_index_open(rule_index *index, const json_t *rules);
void rule_index_close(rule_index *index);

/* Leaves their numbers in `found`, in the order of the list. */
void rule_index_find(rule_index *index, const char *id);

/* False if no rule names a variant of this case. */
bool rule_index_may_name(const rule_index *index, const char *case_name);

#endif

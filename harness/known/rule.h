/* Which variants a rule of a list of known failures names, and which failures it excuses. */
#ifndef HARNESS_KNOWN_RULE_H
#define HARNESS_KNOWN_RULE_H

#include "harness/results/head.h"

/* Whether a rule's `backend` stands for this one. */
bool names_backend(const char *glob, const char *backend_name);

/* Whether the rule's `id` names the variant. Its `when` must hold too. */
bool names_variant(const known_rule *rule, const char *id);

/* Whether a list can excuse a failure for this reason at all. */
bool can_be_known(const char *reason);
bool rule_excuses(const known_rule *rule, const char *reason);

static inline bool is_recorded(const known_rule *rule) {
    return rule->recorded > 0;
}

/* Its case has grown since it was recorded, so it cannot tell old failures from new ones. */
static inline bool is_outgrown(const known_rule *rule) {
    return is_recorded(rule) && rule->variants > rule->recorded;
}

#endif

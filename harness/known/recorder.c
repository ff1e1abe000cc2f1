#include "harness/known/recorder.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/known/pattern.h"

/* What becomes of an old rule. */
typedef struct {
    bool judged; /* The results bear on it. */
    /* They cannot take its place: they lack some of its variants, or it is flaky and so may fail
     * where they passed. */
    bool needed;
} rule_status;

typedef struct {
    observations *seen;
    rule_list old_rules;
    rule_status *statuses;
    recording made;
} recorder;

/* What one old rule met on one backend. */
typedef struct {
    int64_t named, excused;
    bool in_partial_case;
} rule_use;

/* The variants of a case that one rule, were it to name them all, could excuse. */
typedef struct {
    known_rule rule; /* Without a backend and an id. */
    string_map ids;  /* Of int64_t, which is 1. */
} variant_group;

typedef struct {
    string_map by_rule; /* Of variant_group. */
    memory_pool pool;
} case_groups;

static void count_uses(const recorder *all, const observed_variant *variant, bool whole,
                       rule_use *uses) {
    int64_t number;
    observed_failure failure;
    EACH_ITEM (number, variant->rules) {
        uses[number].named++;
        uses[number].in_partial_case |= !whole;
        EACH_ITEM (failure, variant->failures) {
            uses[number].excused += rule_excuses(all->old_rules.items[number], failure.fails_as);
        }
    }
}

static bool has_lost_its_variants(const observed_backend *of_backend, const known_rule *rule) {
    char *case_name = must(strndup(rule->id, strcspn(rule->id, "/")));
    const bool lost = is_recorded(rule) && string_map_find(&of_backend->cases, case_name) &&
                      has_whole_case(of_backend, case_name);
    free(case_name);
    return lost;
}

static void judge_old_rules(recorder *all, const observed_backend *of_backend) {
    rule_use *uses = allocate(all->old_rules.count, sizeof *uses);
    const string_map *of_case;
    const observed_variant *variant;
    EACH_VALUE (of_case, of_backend->cases) {
        const bool whole = has_whole_case(of_backend, of_backend->cases.items[of_case_at].key);
        EACH_VALUE (variant, *of_case) {
            count_uses(all, variant, whole, uses);
        }
    }
    const known_rule *rule;
    EACH_ITEM (rule, all->old_rules) {
        const rule_use *use = &uses[rule_at];
        const int64_t recorded = rule->recorded;
        const bool partial = use->in_partial_case && (!recorded || use->named < recorded);
        const bool may_fail = rule->flaky && use->named > 0 &&
                              (recorded ? use->named <= recorded : use->excused == 0);
        all->statuses[rule_at].judged |=
            use->named > 0 || (names_backend(rule->backend, of_backend->name) &&
                               has_lost_its_variants(of_backend, rule));
        all->statuses[rule_at].needed |= partial || may_fail;
        all->made.too_broad += partial && !rule->flaky && use->excused < use->named;
    }
    free(uses);
}

static bool stays(const recorder *all, int64_t rule_number) {
    return !all->statuses[rule_number].judged || all->statuses[rule_number].needed;
}

/* The number of the first old rule that excuses the variant for failing in this way, or -1. */
static int64_t excuse_for(const recorder *all, const observed_variant *variant,
                          const char *fails_as) {
    int64_t number;
    EACH_ITEM (number, variant->rules) {
        if (rule_excuses(all->old_rules.items[number], fails_as)) {
            return number;
        }
    }
    return -1;
}

static void add_to_group(recorder *all, case_groups *groups, const known_rule *cause,
                         const char *fails_as, bool flaky, const char *id) {
    flaky = flaky || cause->flaky;
    char *key = text_format("%d %d %s %zu %s%s", cause->list, flaky, fails_as,
                            strlen(cause->reason), cause->reason, cause->link);
    variant_group *group = string_map_add(&groups->pool, &groups->by_rule, key, sizeof *group);
    if (group->ids.count == 0) {
        group->rule = (known_rule){.reason = cause->reason,
                                   .link = cause->link,
                                   .flaky = flaky,
                                   .at = "",
                                   .list = cause->list};
        LIST_APPEND(&all->seen->pool, group->rule.fails_as, fails_as);
    }
    *(int64_t *)string_map_add(&groups->pool, &group->ids, id, sizeof(int64_t)) = 1;
    free(key);
}

static void group_variant(recorder *all, case_groups *groups, const char *id,
                          const observed_variant *variant) {
    const bool flaky = variant->passed || variant->failures.count > 1;
    bool unexplained = false;
    bool dropped = false;
    observed_failure failure;
    EACH_ITEM (failure, variant->failures) {
        const int64_t excuse = excuse_for(all, variant, failure.fails_as);
        if (excuse < 0 || !stays(all, excuse)) {
            /* Which variant an earlier one harms depends on the order in which they ran. */
            const bool by_chance = failure.fails_as == reason_words[REASON_EARLIER_VARIANT];
            add_to_group(all, groups, excuse < 0 ? failure.cause : all->old_rules.items[excuse],
                         failure.fails_as, flaky || by_chance, id);
        }
        unexplained = unexplained || (excuse < 0 && failure.unexplained);
    }
    int64_t number;
    EACH_ITEM (number, variant->rules) {
        const known_rule *rule = all->old_rules.items[number];
        const bool replaced = is_recorded(rule) && !stays(all, number);
        /* A variant that was skipped still fails as it was recorded, for all that is known. */
        if (replaced && !variant->ran) {
            add_to_group(all, groups, rule, rule->fails_as.items[0], false, id);
        }
        dropped = dropped || replaced;
    }
    all->made.failures += variant->failures.count > 0;
    all->made.unexplained += unexplained;
    all->made.fixed += dropped && variant->failures.count == 0 && variant->passed;
}

static void record_case(recorder *all, const string_map *of_case, bool whole, const char *backend) {
    memory_pool *pool = &all->seen->pool;
    case_groups groups = {0};
    const text_list ids = string_map_sorted_keys(&groups.pool, of_case);
    const char *id;
    EACH_ITEM (id, ids) {
        group_variant(all, &groups, id, string_map_find(of_case, id));
    }
    const variant_group *group;
    EACH_VALUE (group, groups.by_rule) {
        const string_map lines = whole ? patterns_for(&groups.pool, ids, &group->ids) : group->ids;
        map_entry line;
        EACH_ITEM (line, lines) {
            known_rule *rule = pool_copy(pool, &group->rule, sizeof *rule);
            rule->backend = backend;
            rule->id = pool_text(pool, line.key);
            rule->recorded = *(const int64_t *)line.value;
            LIST_APPEND(pool, all->made.rules, rule);
        }
    }
    pool_free(&groups.pool);
}

/* A shared object goes by its name without the folder, unless another has that name too. */
static const char *listed_name(const observations *seen, const char *name) {
    const char *slash = strrchr(name, '/');
    if (!slash || !slash[1]) {
        return name;
    }
    int matching = 0;
    const observed_backend *other;
    EACH_VALUE (other, seen->backends) {
        matching += names_backend(slash + 1, other->name);
    }
    return matching == 1 ? slash + 1 : name;
}

recording record_failures(observations *seen) {
    recorder all = {seen, .old_rules = seen->old_rules.rules};
    all.statuses = pool_allocate(&seen->pool, all.old_rules.count * sizeof *all.statuses);
    const observed_backend *of_backend;
    EACH_VALUE (of_backend, seen->backends) {
        judge_old_rules(&all, of_backend);
    }
    known_rule *rule;
    EACH_ITEM (rule, all.old_rules) {
        if (stays(&all, rule_at)) {
            LIST_APPEND(&seen->pool, all.made.rules, rule);
        }
    }
    EACH_VALUE (of_backend, seen->backends) {
        const text_list case_names = string_map_sorted_keys(&seen->pool, &of_backend->cases);
        const char *backend = listed_name(seen, of_backend->name);
        const char *name;
        EACH_ITEM (name, case_names) {
            record_case(&all, string_map_find(&of_backend->cases, name),
                        has_whole_case(of_backend, name), backend);
        }
    }
    return all.made;
}

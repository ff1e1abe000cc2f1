#include "harness/known/recorder.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/known/pattern.h"
#include "harness/known/when.h"
#include "harness/results/tally.h"

/* A sighting is what all results say of one variant on one backend:
 *   rules   the numbers of the old rules that name it
 *   ran     it was not skipped everywhere
 *   passed  somewhere
 *   failed  from each way in which it failed to the {reason, link} for when no old rule has one */

void recorder_open(recorder *all, json_t *old_rules) {
    *all = (recorder){.old_rules = old_rules, .backends = json_object()};
    rule_index_open(&all->index, old_rules);
}

void recorder_close(recorder *all) {
    rule_index_close(&all->index);
    json_decref(all->backends);
}

static json_t *rules_naming(recorder *all, const json_t *record) {
    json_t *numbers = json_array();
    rule_index_find(&all->index, text_at(record, "id"));
    for (size_t i = 0; i < all->index.found_count; i++) {
        const json_t *rule = json_array_get(all->old_rules, all->index.found[i]);
        if (known_applies(rule, text_at(record, "backend")) &&
            when_holds(json_object_get(rule, "when"), record)) {
            json_array_append_new(numbers, json_integer((json_int_t)all->index.found[i]));
        }
    }
    return numbers;
}

/* The run itself may have had a list. Its links are looked up once. */
static json_t *stated_cause(json_t *of_backend, const json_t *head, const json_t *record) {
    if (!*text_at(record, "known")) {
        return json_pack("{so sb}", "reason",
                         json_sprintf("Not yet explained: %s in %s.", text_at(record, "reason"),
                                      text_at(record, "op")),
                         "unexplained", true);
    }
    json_t *cause = child(child(of_backend, "causes"), text_at(record, "known"));
    const json_t *target = json_array_get(json_object_get(head, "backends"),
                                          backend_named(head, text_at(record, "backend")));
    const json_t *rules = json_object_size(cause) ? NULL : json_object_get(target, "known");
    set_text(cause, "reason", text_at(record, "known"));
    const json_t *rule;
    EACH_ITEM (rule, rules) {
        if (text_is(rule, "reason", text_at(record, "known")) && *text_at(rule, "link")) {
            set_text(cause, "link", text_at(rule, "link"));
        }
    }
    return json_incref(cause);
}

void recorder_add(recorder *all, const json_t *head, const json_t *record) {
    json_t *of_backend = child(all->backends, text_at(record, "backend"));
    json_t *of_case = child(child(of_backend, "cases"), text_at(record, "case"));
    json_t *sighting = child(of_case, text_at(record, "id"));
    const char *reason = text_at(record, "reason");
    if (!json_object_get(sighting, "rules")) {
        set_field(sighting, "rules", rules_naming(all, record));
    }
    if (text_is(record, "verdict", "skipped")) {
        return;
    }
    set_field(sighting, "ran", json_true());
    if (text_is(record, "verdict", "pass") || strcmp(reason, "unexpected-pass") == 0) {
        set_field(sighting, "passed", json_true());
    } else if (text_is(record, "verdict", "unsupported")) {
        return;
    } else if (can_be_known(reason) && find_word(reason_words, reason) >= 0) {
        set_field(child(sighting, "failed"), reason_words[find_word(reason_words, reason)],
                  stated_cause(of_backend, head, record));
    } else {
        all->unrecordable++;
    }
}

void recorder_note_complete(recorder *all, const json_t *head) {
    const json_t *selection = json_object_get(head, "selection");
    const json_t *shard = json_object_get(head, "shard");
    char *name =
        text_format("%s/%" PRId64, text_at(selection, "fingerprint"), integer_at(shard, "count"));
    char *index = text_format("%" PRId64, integer_at(shard, "index"));
    for (int i = 0; i < backend_count_of(head); i++) {
        json_t *run = child(child(child(all->backends, backend_name(head, i)), "runs"), name);
        json_object_set(run, "filters", json_object_get(selection, "filters"));
        set_integer(run, "count", integer_at(shard, "count"));
        set_field(child(run, "shards"), index, json_true());
    }
    free(index);
    free(name);
}

static bool selects_whole_case(const json_t *filters, const char *case_name) {
    char *start = text_format("%s/", case_name);
    bool whole = json_array_size(filters) == 0;
    const json_t *filter;
    EACH_ITEM (filter, filters) {
        const char *glob = text_of(filter);
        const char *star = strrchr(glob, '*');
        whole = whole || strcmp(glob, case_name) == 0 ||
                (star && !star[1] && fnmatch(glob, start, 0) == 0);
    }
    free(start);
    return whole;
}

/* Whether the results hold every variant of a case of which they hold some. Only then can a
 * pattern be known to name nothing else. */
static bool is_whole(const json_t *of_backend, const char *case_name) {
    bool whole = false;
    const char *name;
    const json_t *run;
    json_object_foreach (json_object_get(of_backend, "runs"), name, run) {
        whole = whole || ((int64_t)json_object_size(json_object_get(run, "shards")) ==
                              integer_at(run, "count") &&
                          selects_whole_case(json_object_get(run, "filters"), case_name));
    }
    return whole;
}

/* What one old rule met on one backend. */
typedef struct {
    int64_t named, excused;
    bool in_partial_case;
} rule_use;

static void count_uses(const recorder *all, const json_t *sighting, bool whole, rule_use *uses) {
    const json_t *number;
    EACH_ITEM (number, json_object_get(sighting, "rules")) {
        rule_use *use = &uses[json_integer_value(number)];
        const json_t *rule = json_array_get(all->old_rules, json_integer_value(number));
        const char *way;
        const json_t *cause;
        use->named++;
        use->in_partial_case |= !whole;
        json_object_foreach (json_object_get(sighting, "failed"), way, cause) {
            use->excused += known_excuses(rule, way);
        }
    }
}

static bool has_lost_its_variants(const json_t *of_backend, const json_t *rule) {
    const char *line = text_at(rule, "id");
    char *case_name = must(strndup(line, strcspn(line, "/")));
    const bool lost = is_recorded(rule) &&
                      json_object_get(json_object_get(of_backend, "cases"), case_name) &&
                      is_whole(of_backend, case_name);
    free(case_name);
    return lost;
}

/* Marks an old rule as `judged` if the results bear on it, and as `needed` if they cannot take its
 * place: they lack some of its variants, or it is flaky and so may fail where they passed. */
static void judge_rules(recorder *all, const char *name, const json_t *of_backend) {
    rule_use *uses = allocate(json_array_size(all->old_rules), sizeof *uses);
    const char *case_name;
    const char *id;
    json_t *of_case;
    json_t *item;
    json_object_foreach (json_object_get(of_backend, "cases"), case_name, of_case) {
        const bool whole = is_whole(of_backend, case_name);
        json_object_foreach (of_case, id, item) {
            count_uses(all, item, whole, uses);
        }
    }
    EACH_ITEM (item, all->old_rules) {
        const rule_use *use = &uses[item_at];
        const int64_t recorded = integer_at(item, "recorded");
        const bool partial = use->in_partial_case && (!recorded || use->named < recorded);
        const bool may_fail = flag_at(item, "flaky") && use->named > 0 &&
                              (recorded ? use->named <= recorded : use->excused == 0);
        if (use->named > 0 ||
            (known_applies(item, name) && has_lost_its_variants(of_backend, item))) {
            set_field(item, "judged", json_true());
        }
        if (partial || may_fail) {
            set_field(item, "needed", json_true());
        }
        all->unjudged += partial && !flag_at(item, "flaky") && use->excused < use->named;
    }
    free(uses);
}

static bool stays(const json_t *rule) {
    return !flag_at(rule, "judged") || flag_at(rule, "needed");
}

/* The first old rule that excuses the variant for failing in this way, or NULL. */
static json_t *excuse_for(const recorder *all, const json_t *sighting, const char *way) {
    const json_t *number;
    EACH_ITEM (number, json_object_get(sighting, "rules")) {
        json_t *rule = json_array_get(all->old_rules, json_integer_value(number));
        if (known_excuses(rule, way)) {
            return rule;
        }
    }
    return NULL;
}

/* A group is {rule, ids}: the variants that one rule, were it to name them all, could excuse. */
static void add_to_group(json_t *groups, const json_t *cause, const char *way, bool flaky,
                         const char *id) {
    json_t *rule =
        must(json_pack("{sI ss sO* s[s] sb}", "list", (json_int_t)integer_at(cause, "list"),
                       "reason", text_at(cause, "reason"), "link", json_object_get(cause, "link"),
                       "fails_as", way, "flaky", flaky || flag_at(cause, "flaky")));
    char *key = must(json_dumps(rule, JSON_COMPACT));
    set_field(child(groups, key), "rule", rule);
    set_field(child(child(groups, key), "ids"), id, json_true());
    free(key);
}

static void group_variant(recorder *all, json_t *groups, const char *id, const json_t *sighting) {
    json_t *failed = json_object_get(sighting, "failed");
    const bool flaky = flag_at(sighting, "passed") || json_object_size(failed) > 1;
    bool unexplained = false;
    bool dropped = false;
    const char *way;
    const json_t *item;
    json_object_foreach (failed, way, item) {
        const json_t *excuse = excuse_for(all, sighting, way);
        if (!excuse || !stays(excuse)) {
            /* Which variant an earlier one harms depends on the order in which they ran. */
            const bool by_chance = strcmp(way, "earlier-variant") == 0;
            add_to_group(groups, excuse ? excuse : item, way, flaky || by_chance, id);
        }
        unexplained = unexplained || (!excuse && flag_at(item, "unexplained"));
    }
    EACH_ITEM (item, json_object_get(sighting, "rules")) {
        const json_t *rule = json_array_get(all->old_rules, json_integer_value(item));
        const bool replaced = is_recorded(rule) && !stays(rule);
        /* A variant that was skipped still fails as it was recorded, for all that is known. */
        if (replaced && !flag_at(sighting, "ran")) {
            way = text_of(json_array_get(json_object_get(rule, "fails_as"), 0));
            add_to_group(groups, rule, way, false, id);
        }
        dropped = dropped || replaced;
    }
    all->failures += failed != NULL;
    all->unexplained += unexplained;
    all->fixed += dropped && !failed && flag_at(sighting, "passed");
}

static void record_case(recorder *all, json_t *of_case, bool whole, const char *backend,
                        json_t *rules) {
    json_t *groups = json_object();
    json_t *ids = sorted_keys(of_case);
    const char *key;
    json_t *item;
    EACH_ITEM (item, ids) {
        group_variant(all, groups, text_of(item), json_object_get(of_case, text_of(item)));
    }
    json_object_foreach (groups, key, item) {
        json_t *wanted = json_object_get(item, "ids");
        json_t *lines = whole ? patterns_for(ids, wanted) : json_incref(wanted);
        const char *line;
        const json_t *count;
        json_object_foreach (lines, line, count) {
            json_t *rule = json_copy(json_object_get(item, "rule"));
            set_text(rule, "backend", backend);
            set_text(rule, "id", line);
            set_integer(rule, "recorded", whole ? json_integer_value(count) : 1);
            json_array_append_new(rules, rule);
        }
        json_decref(lines);
    }
    json_decref(ids);
    json_decref(groups);
}

/* A shared object goes by its name without the folder, unless another has that name too. */
static const char *listed_name(const recorder *all, const char *name) {
    const char *slash = strrchr(name, '/');
    json_t *rule = json_pack("{ss}", "backend", slash ? slash + 1 : name);
    int namesakes = 0;
    const char *other;
    const json_t *of_backend;
    json_object_foreach (all->backends, other, of_backend) {
        namesakes += known_applies(rule, other);
    }
    json_decref(rule);
    return slash && slash[1] && namesakes == 1 ? slash + 1 : name;
}

json_t *recorder_rules(recorder *all) {
    json_t *rules = json_array();
    const char *name;
    json_t *of_backend;
    json_t *item;
    json_object_foreach (all->backends, name, of_backend) {
        judge_rules(all, name, of_backend);
    }
    EACH_ITEM (item, all->old_rules) {
        if (stays(item)) {
            json_array_append(rules, item);
        }
    }
    json_object_foreach (all->backends, name, of_backend) {
        json_t *cases = json_object_get(of_backend, "cases");
        json_t *case_names = sorted_keys(cases);
        const char *backend = listed_name(all, name);
        EACH_ITEM (item, case_names) {
            record_case(all, json_object_get(cases, text_of(item)),
                        is_whole(of_backend, text_of(item)), backend, rules);
        }
        json_decref(case_names);
    }
    return rules;
}

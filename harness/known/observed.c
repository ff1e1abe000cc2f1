#include "harness/known/observed.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/text.h"
#include "harness/known/when.h"

typedef struct {
    text_list filters;
    bool selects_operators;
    int64_t shard_count;
    string_map shards; /* A set of their indices. */
} observed_run;

void observations_open(observations *seen, rule_list old_rules) {
    *seen = (observations){0};
    seen->old_rules = rule_index_of(&seen->pool, old_rules);
}

static observed_backend *backend_of(observations *seen, const char *name) {
    observed_backend *found = string_map_add(&seen->pool, &seen->backends, name, sizeof *found);
    found->name = found->name ? found->name : pool_text(&seen->pool, name);
    return found;
}

static integer_list rules_naming(observations *seen, const result_record *record) {
    const integer_list found = rule_index_find(&seen->old_rules, record);
    integer_list numbers = {0};
    int64_t number;
    EACH_ITEM (number, found) {
        const known_rule *rule = seen->old_rules.rules.items[number];
        if (names_backend(rule->backend, record->backend) && when_holds(rule->when, record)) {
            LIST_APPEND(&seen->pool, numbers, number);
        }
    }
    return numbers;
}

static const char *link_for(const run_head *head, const result_record *record) {
    const backend_info *target = head->backends.items[backend_named(head, record->backend)];
    const char *link = "";
    const known_rule *rule;
    EACH_ITEM (rule, target->known) {
        link = *rule->link && strcmp(rule->reason, record->known) == 0 ? rule->link : link;
    }
    return link;
}

/* The run itself may have had a list. Its links are looked up once. */
static const known_rule *cause_of(observations *seen, observed_backend *of_backend,
                                  const run_head *head, const result_record *record) {
    char *stock_reason = text_format("Not yet explained: %s in %s.", record->reason, record->op);
    const char *reason = *record->known ? record->known : stock_reason;
    string_map *causes = *record->known ? &of_backend->listed_causes : &of_backend->stock_causes;
    known_rule *cause = string_map_add(&seen->pool, causes, reason, sizeof *cause);
    if (!cause->reason) {
        cause->reason = pool_text(&seen->pool, reason);
        cause->link = pool_text(&seen->pool, *record->known ? link_for(head, record) : "");
    }
    free(stock_reason);
    return cause;
}

/* It replaces an earlier failure of the same kind. */
static void note_failure(memory_pool *pool, observed_variant *variant, observed_failure failure) {
    for (int64_t i = 0; i < variant->failures.count; i++) {
        if (variant->failures.items[i].fails_as == failure.fails_as) {
            variant->failures.items[i] = failure;
            return;
        }
    }
    LIST_APPEND(pool, variant->failures, failure);
}

void observe_record(observations *seen, const run_head *head, const result_record *record) {
    memory_pool *pool = &seen->pool;
    observed_backend *of_backend = backend_of(seen, record->backend);
    string_map *of_case =
        string_map_add(pool, &of_backend->cases, record->case_name, sizeof *of_case);
    const int64_t count_before = of_case->count;
    /* A stand-in is recorded under the refused variant, which is in the case file. */
    observed_variant *variant = string_map_add(pool, of_case, stated_id(record), sizeof *variant);
    if (of_case->count > count_before) {
        variant->rules = rules_naming(seen, record);
    }
    if (record->verdict == VERDICT_SKIPPED) {
        return;
    }
    variant->ran = true;
    const int reason = find_word(reason_words, record->reason);
    if (record->verdict == VERDICT_PASS || has_reason(record, REASON_UNEXPECTED_PASS)) {
        variant->passed = true;
    } else if (record->verdict == VERDICT_UNSUPPORTED) {
        return;
    } else if (reason >= 0 && can_be_known(record->reason)) {
        note_failure(pool, variant,
                     (observed_failure){reason_words[reason],
                                        cause_of(seen, of_backend, head, record), !*record->known});
    } else {
        seen->unrecordable++;
    }
}

void observe_complete_run(observations *seen, const run_head *head) {
    memory_pool *pool = &seen->pool;
    const char *key =
        pool_format(pool, "%s/%" PRId64, head->selection.fingerprint, head->shard.count);
    text_list filters = {0};
    const char *filter;
    EACH_ITEM (filter, head->selection.filters) {
        LIST_APPEND(pool, filters, pool_text(pool, filter));
    }
    const backend_info *target;
    EACH_ITEM (target, head->backends) {
        observed_run *run =
            string_map_add(pool, &backend_of(seen, target->name)->runs, key, sizeof *run);
        run->filters = filters;
        run->selects_operators = head->selection.ops.count > 0;
        run->shard_count = head->shard.count;
        string_map_add_bytes(pool, &run->shards, &head->shard.index, sizeof head->shard.index, 0);
    }
}

static bool selects_whole_case(text_list filters, const char *case_name) {
    char *start = text_format("%s/", case_name);
    bool whole = filters.count == 0;
    const char *glob;
    EACH_ITEM (glob, filters) {
        const char *star = strrchr(glob, '*');
        whole = whole || strcmp(glob, case_name) == 0 ||
                (star && !star[1] && fnmatch(glob, start, 0) == 0);
    }
    free(start);
    return whole;
}

bool has_whole_case(const observed_backend *of_backend, const char *case_name) {
    const string_map *variants = string_map_find(&of_backend->cases, case_name);
    const char *id = variants->items[0].key;
    const bool has_several_operators = strstr(id, "/op=") || strstr(id, ",op=");
    bool whole = false;
    const observed_run *run;
    EACH_VALUE (run, of_backend->runs) {
        whole = whole || (run->shards.count == run->shard_count &&
                          !(run->selects_operators && has_several_operators) &&
                          selects_whole_case(run->filters, case_name));
    }
    return whole;
}

#include "harness/known/filter.h"

#include "harness/known/rule_index.h"
#include "harness/known/when.h"

/* It goes to the sink once nothing holds it. */
typedef struct {
    result_record *record;
    int64_t holders;
} held_record;

/* Whether one glob is stale on one backend, as far as the records so far show. */
typedef struct {
    int64_t cleared;   /* Variants that passed, or that the backend does not support. */
    held_record *held; /* The pass with the first id, while the rule may yet prove stale. */
    bool is_needed;    /* It cannot prove stale. */
} stale_check;

typedef struct {
    rule_index index;
    stale_check *checks; /* For each rule. */
} backend_rules;

struct known_filter {
    const run_head *head;
    LIST_OF(backend_rules) backends;
    record_sink *sink;
    void *context;
    memory_pool pool; /* Holds the filter too. */
};

known_filter *known_filter_open(const run_head *head, record_sink *sink, void *context) {
    memory_pool pool = {0};
    known_filter *filter = pool_allocate(&pool, sizeof *filter);
    *filter = (known_filter){head, .sink = sink, .context = context};
    const backend_info *target;
    EACH_ITEM (target, head->backends) {
        const backend_rules own = {rule_index_of(&pool, target->known),
                                   pool_allocate(&pool, target->known.count * sizeof(stale_check))};
        LIST_APPEND(&pool, filter->backends, own);
    }
    filter->pool = pool;
    return filter;
}

static void release(const known_filter *filter, held_record *held) {
    if (held && --held->holders == 0) {
        filter->sink(filter->context, held->record);
        record_free(held->record);
    }
}

static void hold(const known_filter *filter, stale_check *check, held_record *held) {
    held_record *before = check->held;
    check->held = held;
    if (held) {
        held->holders++;
    }
    release(filter, before);
}

static void mark_stale(result_record *record, const char *message) {
    record->verdict = VERDICT_FAIL;
    record->reason = reason_words[REASON_UNEXPECTED_PASS];
    record->message = message;
}

/* Whether it is among the rule's `variants`, which are counted as the case files state them. */
static bool was_counted(const known_rule *rule, const result_record *record) {
    return !is_stand_in(record) && !(is_fitted(record) && rule->when.kind != ANY_ABSENT);
}

/* A glob is stale only once all of its variants have run. */
static void update_check(const known_filter *filter, const known_rule *rule, stale_check *check,
                         held_record *held, bool passed) {
    if (passed || held->record->verdict == VERDICT_UNSUPPORTED) {
        check->cleared += was_counted(rule, held->record);
    } else {
        check->is_needed = true;
        hold(filter, check, NULL);
    }
    if (passed && !check->is_needed && was_counted(rule, held->record) &&
        (!check->held || strcmp(held->record->id, check->held->record->id) < 0)) {
        hold(filter, check, held);
    }
}

static backend_rules *rules_for(known_filter *filter, const result_record *record) {
    return &filter->backends.items[backend_named(filter->head, record->backend)];
}

static bool applies_to(const known_rule *rule, const result_record *record) {
    return !is_outgrown(rule) && when_holds(rule->when, record);
}

bool known_filter_excuses(known_filter *filter, const result_record *record) {
    rule_index *index = &rules_for(filter, record)->index;
    const integer_list found = rule_index_find(index, record);
    bool excused = false;
    for (int64_t i = 0; !excused && i < found.count; i++) {
        const known_rule *rule = index->rules.items[found.items[i]];
        excused = applies_to(rule, record) && rule_excuses(rule, record->reason);
    }
    return excused;
}

verdict_kind known_filter_add(known_filter *filter, result_record *record) {
    backend_rules *own = rules_for(filter, record);
    const integer_list found = rule_index_find(&own->index, record);
    /* A shard may have marked a pass already. */
    const bool passed =
        record->verdict == VERDICT_PASS || has_reason(record, REASON_UNEXPECTED_PASS);
    held_record *held = pool_copy(&record->pool, &(held_record){record, 1}, sizeof *held);
    int64_t number;
    EACH_ITEM (number, found) {
        const known_rule *rule = own->index.rules.items[number];
        if (!applies_to(rule, record)) {
            continue;
        }
        if (record->verdict == VERDICT_FAIL && rule_excuses(rule, record->reason)) {
            record->verdict = VERDICT_XFAIL;
            record->known = rule->reason;
        }
        if (rule->flaky) {
            continue;
        }
        if (!is_recorded(rule)) {
            update_check(filter, rule, &own->checks[number], held, passed);
        } else if (record->verdict == VERDICT_PASS) {
            mark_stale(record, pool_format(&record->pool,
                                           "%s records it as failing, but it passes; "
                                           "`plumbline record` brings the list up to date",
                                           rule->at));
        }
    }
    const verdict_kind kind = record->verdict;
    release(filter, held);
    return kind;
}

static void finish_check(const known_filter *filter, stale_check *check, const known_rule *rule) {
    if (check->held && check->cleared == rule->variants) {
        result_record *record = check->held->record;
        mark_stale(record, pool_format(&record->pool,
                                       "%s lists '%s'%s as a known failure, but nothing that it "
                                       "names fails; remove it",
                                       rule->at, rule->id,
                                       rule->when.kind != ANY_ABSENT ? " with some settings" : ""));
    }
    hold(filter, check, NULL);
}

void known_filter_close(known_filter *filter) {
    const known_rule *rule;
    for (int64_t i = 0; i < filter->backends.count; i++) {
        const backend_rules *own = &filter->backends.items[i];
        EACH_ITEM (rule, own->index.rules) {
            finish_check(filter, &own->checks[rule_at], rule);
        }
    }
    pool_free(&filter->pool);
}

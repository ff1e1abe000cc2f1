#include "harness/known/filter.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/known/rule.h"
#include "harness/known/when.h"
#include "harness/results/tally.h"

/* It goes on once nothing holds it. */
typedef struct {
    json_t *record;
    size_t holders;
} held_record;

/* What one rule has met on one backend. */
typedef struct {
    int64_t cleared;   /* Variants that passed, or that the backend does not support. */
    held_record *held; /* The pass with the first id, while the rule may yet prove stale. */
    bool settled;      /* It cannot prove stale. */
} watch;

typedef struct {
    rule_index index;
    watch *watches;
} backend_rules;

struct known_filter {
    const json_t *head;
    backend_rules *backends;
    record_sink *sink;
    void *context;
};

known_filter *known_open(const json_t *head, record_sink *sink, void *context) {
    known_filter *filter = allocate(1, sizeof *filter);
    *filter = (known_filter){head, allocate(backend_count_of(head), sizeof(backend_rules)), sink,
                             context};
    const json_t *target;
    EACH_ITEM (target, json_object_get(head, "backends")) {
        const json_t *rules = json_object_get(target, "known");
        rule_index_open(&filter->backends[target_at].index, rules);
        filter->backends[target_at].watches = allocate(json_array_size(rules), sizeof(watch));
    }
    return filter;
}

static void let_go(const known_filter *filter, held_record *held) {
    if (held && --held->holders == 0) {
        filter->sink(filter->context, held->record);
        json_decref(held->record);
        free(held);
    }
}

static void hold(const known_filter *filter, watch *one, held_record *held) {
    held_record *before = one->held;
    one->held = held;
    if (held) {
        held->holders++;
    }
    let_go(filter, before);
}

static void mark_stale(json_t *record, json_t *message) {
    set_text(record, "verdict", "fail");
    set_text(record, "reason", "unexpected-pass");
    set_field(record, "message", message);
}

/* A glob is stale only once all of its variants have run. */
static void watch_glob(const known_filter *filter, watch *one, held_record *held, bool passed) {
    const json_t *record = held->record;
    if (passed || text_is(record, "verdict", "unsupported")) {
        one->cleared++;
    } else {
        one->settled = true;
        hold(filter, one, NULL);
    }
    if (passed && !one->settled &&
        (!one->held || strcmp(text_at(record, "id"), text_at(one->held->record, "id")) < 0)) {
        hold(filter, one, held);
    }
}

/* Those of the record's backend, with the ones found that name its id. */
static backend_rules *rules_for(known_filter *filter, const json_t *record) {
    backend_rules *own = &filter->backends[backend_named(filter->head, text_at(record, "backend"))];
    rule_index_find(&own->index, text_at(record, "id"));
    return own;
}

static bool bears_on(const json_t *rule, const json_t *record) {
    return !is_outgrown(rule) && when_holds(json_object_get(rule, "when"), record);
}

bool known_would_excuse(known_filter *filter, const json_t *record) {
    const rule_index *index = &rules_for(filter, record)->index;
    bool excused = false;
    for (size_t i = 0; !excused && i < index->found_count; i++) {
        const json_t *rule = json_array_get(index->rules, index->found[i]);
        excused = bears_on(rule, record) && known_excuses(rule, text_at(record, "reason"));
    }
    return excused;
}

void known_pass_on(known_filter *filter, json_t *record) {
    backend_rules *own = rules_for(filter, record);
    /* A shard may have marked a pass already. */
    const bool passed =
        text_is(record, "verdict", "pass") || text_is(record, "reason", "unexpected-pass");
    held_record *held = allocate(1, sizeof *held);
    *held = (held_record){json_incref(record), 1};
    for (size_t i = 0; i < own->index.found_count; i++) {
        const json_t *rule = json_array_get(own->index.rules, own->index.found[i]);
        if (!bears_on(rule, record)) {
            continue;
        }
        if (text_is(record, "verdict", "fail") && known_excuses(rule, text_at(record, "reason"))) {
            set_text(record, "verdict", "xfail");
            set_text(record, "known", text_at(rule, "reason"));
        }
        if (flag_at(rule, "flaky")) {
            continue;
        }
        if (!is_recorded(rule)) {
            watch_glob(filter, &own->watches[own->index.found[i]], held, passed);
        } else if (text_is(record, "verdict", "pass")) {
            mark_stale(record, json_sprintf("%s records it as failing, but it passes; "
                                            "`plumbline record` brings the list up to date",
                                            text_at(rule, "at")));
        }
    }
    let_go(filter, held);
}

static void close_watch(const known_filter *filter, watch *one, const json_t *rule) {
    if (one->held && one->cleared == integer_at(rule, "variants")) {
        mark_stale(one->held->record,
                   json_sprintf("%s lists '%s'%s as a known failure, but nothing that it names "
                                "fails; remove it",
                                text_at(rule, "at"), text_at(rule, "id"),
                                json_object_get(rule, "when") ? " with some settings" : ""));
    }
    hold(filter, one, NULL);
}

void known_close(known_filter *filter) {
    for (int i = 0; i < backend_count_of(filter->head); i++) {
        backend_rules *own = &filter->backends[i];
        const json_t *rule;
        EACH_ITEM (rule, own->index.rules) {
            close_watch(filter, &own->watches[rule_at], rule);
        }
        rule_index_close(&own->index);
        free(own->watches);
    }
    free(filter->backends);
    free(filter);
}

#include "harness/report/known.h"

#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/report/fields.h"

/* One rule on one backend. */
typedef struct {
    const json_t *rule;
    const char *backend_name, *glob;
    int64_t cleared; /* Variants that passed, or that the backend does not support. */
    json_t *held;    /* The pass with the first id, while the rule may yet prove stale. */
    bool settled;    /* It cannot prove stale. */
} watch;

struct known_filter {
    watch *watches;
    size_t count;
    record_sink *sink;
    void *context;
};

known_filter *known_open(const json_t *backends, record_sink *sink, void *context) {
    known_filter *filter = allocate(1, sizeof *filter);
    *filter = (known_filter){.sink = sink, .context = context};
    const json_t *target;
    const json_t *rule;
    EACH_ITEM (target, backends) {
        EACH_ITEM (rule, json_object_get(target, "known")) {
            filter->watches = grow(filter->watches, filter->count, sizeof(watch));
            filter->watches[filter->count++] =
                (watch){rule, text_at(target, "name"), text_at(rule, "id"),
                        .settled = flag_at(rule, "flaky")};
        }
    }
    return filter;
}

static void pass_on_unless_held(const known_filter *filter, json_t *record) {
    for (size_t i = 0; i < filter->count; i++) {
        if (filter->watches[i].held == record) {
            return;
        }
    }
    filter->sink(filter->context, record);
}

static void hold(const known_filter *filter, watch *one, json_t *record) {
    json_t *before = one->held;
    one->held = json_incref(record);
    if (before) {
        pass_on_unless_held(filter, before);
        json_decref(before);
    }
}

static bool excuses(const json_t *rule, const json_t *record) {
    const json_t *reasons = json_object_get(rule, "fails_as");
    bool listed = json_array_size(reasons) == 0;
    const json_t *reason;
    EACH_ITEM (reason, reasons) {
        listed = listed || text_is(record, "reason", text_of(reason));
    }
    /* These two are faults of a case file and of the list itself, never of a backend. */
    return listed && !text_is(record, "reason", "known-answer") &&
           !text_is(record, "reason", "unexpected-pass");
}

static void observe(const known_filter *filter, watch *one, json_t *record) {
    if (text_is(record, "verdict", "fail") && excuses(one->rule, record)) {
        set_text(record, "verdict", "xfail");
        set_text(record, "known", text_at(one->rule, "reason"));
    }
    const bool passed = text_is(record, "verdict", "pass");
    if (passed || text_is(record, "verdict", "unsupported")) {
        one->cleared++;
    } else {
        one->settled = true;
        hold(filter, one, NULL);
    }
    if (passed && !one->settled &&
        (!one->held || strcmp(text_at(record, "id"), text_at(one->held, "id")) < 0)) {
        hold(filter, one, record);
    }
}

void known_pass_on(known_filter *filter, json_t *record) {
    const char *backend_name = text_at(record, "backend");
    const char *id = text_at(record, "id");
    for (size_t i = 0; i < filter->count; i++) {
        watch *one = &filter->watches[i];
        if (strcmp(one->backend_name, backend_name) == 0 && known_names(one->glob, id)) {
            observe(filter, one, record);
        }
    }
    pass_on_unless_held(filter, record);
}

void known_close(known_filter *filter) {
    for (size_t i = 0; i < filter->count; i++) {
        watch *one = &filter->watches[i];
        if (one->held && one->cleared == integer_at(one->rule, "variants")) {
            set_text(one->held, "verdict", "fail");
            set_text(one->held, "reason", "unexpected-pass");
            json_object_set_new(
                one->held, "message",
                json_sprintf("%s lists '%s' as a known failure, but nothing that it "
                             "names fails; remove it",
                             text_at(one->rule, "at"), one->glob));
        }
        hold(filter, one, NULL);
    }
    free(filter->watches);
    free(filter);
}

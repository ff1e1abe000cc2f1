/* Whether result folders make up one whole. */
#include <inttypes.h>

#include "harness/base/allocate.h"
#include "harness/results/jsonl.h"
#include "harness/results/reader.h"
#include "harness/results/tally.h"

typedef struct {
    const json_t *heads;
    const word_list *names;
    FILE *errors;
} merger;

static bool are_equal(const json_t *a, const json_t *b, const char *key) {
    return json_object_get(a, key) == json_object_get(b, key) ||
           json_equal(json_object_get(a, key), json_object_get(b, key));
}

/* For a key that stored results may lack. */
static bool agree(const json_t *a, const json_t *b, const char *key) {
    return !json_object_get(a, key) || !json_object_get(b, key) || are_equal(a, b, key);
}

static const char *mismatch_of(const json_t *a, const json_t *b) {
    const json_t *x = json_object_get(a, "selection");
    const json_t *y = json_object_get(b, "selection");
    return !are_equal(a, b, "version") ? "versions of Plumbline"
           : !are_equal(a, b, "seed")  ? "seeds"
           : !are_equal(x, y, "fingerprint") || !are_equal(x, y, "variants")
               ? "cases, filters or tags"
           : !agree(x, y, "data") ? "data in their cases or .npy files"
                                  : NULL;
}

/* Without their places, as a list may lie elsewhere on each machine. */
static json_t *bare_rules(const json_t *target) {
    json_t *rules = json_array();
    json_t *rule;
    EACH_ITEM (rule, json_object_get(target, "known")) {
        json_t *copy = json_copy(rule);
        json_object_del(copy, "at");
        json_object_del(copy, "entry");
        json_array_append_new(rules, copy);
    }
    return rules;
}

static const char *backend_mismatch(const json_t *a, const json_t *b) {
    json_t *x = bare_rules(a);
    json_t *y = bare_rules(b);
    const bool same_rules = json_equal(x, y);
    json_decref(x);
    json_decref(y);
    return !are_equal(a, b, "architecture")                                   ? "architectures of "
           : !are_equal(a, b, "declarations")                                 ? "declarations of "
           : !agree(a, b, "code")                                             ? "builds of "
           : !are_equal(a, b, "description")                                  ? "descriptions of "
           : !are_equal(a, b, "emulated") || !are_equal(a, b, "emulated_cpu") ? "emulation of "
           : !same_rules                                                      ? "known failures of "
                                                                              : NULL;
}

static bool refuse_pair(const merger *in, size_t a, size_t b, const char *what, const char *name) {
    fprintf(in->errors, "plumbline: %s and %s do not match: they have different %s%s\n",
            in->names->items[a], in->names->items[b], what, name);
    return false;
}

static json_t *backend_in(const json_t *head, const char *name) {
    json_t *target;
    EACH_ITEM (target, json_object_get(head, "backends")) {
        if (text_is(target, "name", name)) {
            return target;
        }
    }
    return NULL;
}

static bool report_missing(const merger *in, const size_t *holders, int64_t count,
                           const char *name) {
    int missing = 0;
    for (int64_t index = 1; index <= count; index++) {
        if (!holders[index]) {
            fprintf(in->errors, "%s%" PRId64 "/%" PRId64,
                    missing++ ? ", " : "plumbline: missing shard ", index, count);
        }
    }
    if (missing) {
        fprintf(in->errors, " of %s\n", name);
    }
    return !missing;
}

/* Adds to `target` what another of its shards says. */
static void absorb(json_t *target, json_t *same) {
    const char *case_name;
    const json_t *seconds;
    json_object_foreach (json_object_get(same, "seconds"), case_name, seconds) {
        add_seconds(target, case_name, json_number_value(seconds));
    }
    json_object_update_missing(target, same);
}

/* `first` is the first head that has the backend, and `target` a copy of it for the whole. */
static bool merge_shards(const merger *in, size_t first, json_t *target) {
    const char *name = text_at(target, "name");
    const int64_t count =
        integer_at(json_object_get(json_array_get(in->heads, first), "shard"), "count");
    size_t holders[MAX_SHARDS + 1] = {0}; /* For each shard, the place of its head from 1. */
    const json_t *head;
    EACH_ITEM (head, in->heads) {
        json_t *same = backend_in(head, name);
        const json_t *shard = json_object_get(head, "shard");
        const int64_t index = integer_at(shard, "index");
        if (!same) {
            continue;
        }
        if (integer_at(shard, "count") != count) {
            return refuse_pair(in, first, head_at, "numbers of shards for ", name);
        }
        if (holders[index]) {
            fprintf(in->errors,
                    "plumbline: shard %" PRId64 "/%" PRId64
                    " of %s is doubled: %s and %s both have it\n",
                    index, count, name, in->names->items[holders[index] - 1],
                    in->names->items[head_at]);
            return false;
        }
        const char *mismatch = backend_mismatch(target, same);
        if (mismatch) {
            return refuse_pair(in, first, head_at, mismatch, name);
        }
        absorb(target, same);
        holders[index] = head_at + 1;
    }
    return report_missing(in, holders, count, name);
}

/* Those that could not run on some machine, and ran on no other. */
static void list_missing_backends(json_t *merged, const json_t *heads) {
    json_t *missing = json_array();
    const json_t *head;
    json_t *name;
    EACH_ITEM (head, heads) {
        EACH_ITEM (name, json_object_get(head, "missing_backends")) {
            add_once(missing, backend_in(merged, text_of(name)) ? NULL : name);
        }
    }
    json_object_del(merged, "missing_backends");
    if (json_array_size(missing) > 0) {
        json_object_set(merged, "missing_backends", missing);
    }
    json_decref(missing);
}

json_t *merge_heads(const json_t *heads, const word_list *names, FILE *errors) {
    const merger in = {heads, names, errors};
    json_t *merged = must(json_deep_copy(json_array_get(heads, 0)));
    json_t *backends = json_array();
    json_t *machines = json_array();
    const json_t *head;
    json_t *item;
    bool ok = true;
    EACH_ITEM (head, heads) {
        const char *mismatch = mismatch_of(merged, head);
        ok = ok && (!mismatch || refuse_pair(&in, 0, head_at, mismatch, ""));
        json_object_update_missing(json_object_get(merged, "selection"),
                                   json_object_get(head, "selection"));
    }
    json_object_update_new(
        merged,
        json_pack("{so so s{si si sI}}", "backends", backends, "machines", machines, "shard",
                  "index", 1, "count", 1, "variants",
                  (json_int_t)integer_at(json_object_get(merged, "selection"), "variants")));
    EACH_ITEM (head, ok ? heads : NULL) {
        if (strcmp(text_at(head, "started"), text_at(merged, "started")) < 0) {
            set_text(merged, "started", text_at(head, "started"));
        }
        add_once(machines, json_object_get(head, "machine"));
        EACH_ITEM (item, json_object_get(head, "machines")) {
            add_once(machines, item);
        }
        EACH_ITEM (item, json_object_get(head, "backends")) {
            if (!backend_in(merged, text_at(item, "name"))) {
                json_t *target = must(json_copy(item));
                set_field(target, "seconds", json_object());
                ok = ok && merge_shards(&in, head_at, target);
                json_array_append_new(backends, target);
            }
        }
    }
    list_missing_backends(merged, heads);
    if (!ok) {
        json_decref(merged);
    }
    return ok ? merged : NULL;
}

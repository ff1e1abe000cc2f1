/* Whether result folders make up one whole. */
#include <inttypes.h>

#include "harness/base/allocate.h"
#include "harness/report/jsonl.h"
#include "harness/report/results.h"

typedef struct {
    const json_t *heads;
    const word_list *names;
    FILE *errors;
} merger;

static bool are_equal(const json_t *a, const json_t *b, const char *key) {
    return json_object_get(a, key) == json_object_get(b, key) ||
           json_equal(json_object_get(a, key), json_object_get(b, key));
}

static const char *mismatch_of(const json_t *a, const json_t *b) {
    const json_t *x = json_object_get(a, "selection");
    const json_t *y = json_object_get(b, "selection");
    return !are_equal(a, b, "version") ? "versions of Plumbline"
           : !are_equal(a, b, "seed")  ? "seeds"
           : !are_equal(x, y, "fingerprint") || !are_equal(x, y, "variants")
               ? "cases, filters or tags"
               : NULL;
}

static bool refuse_pair(const merger *in, size_t a, size_t b, const char *what, const char *name) {
    fprintf(in->errors, "plumbline: %s and %s do not match: they have different %s%s\n",
            in->names->items[a], in->names->items[b], what, name);
    return false;
}

static const json_t *backend_in(const json_t *head, const char *name) {
    const json_t *target;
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

/* `first` is the first head that has the backend. */
static bool check_shards(const merger *in, size_t first, const json_t *target) {
    const char *name = text_at(target, "name");
    const int64_t count =
        integer_at(json_object_get(json_array_get(in->heads, first), "shard"), "count");
    size_t holders[MAX_SHARDS + 1] = {0}; /* For each shard, the place of its head from 1. */
    const json_t *head;
    EACH_ITEM (head, in->heads) {
        const json_t *same = backend_in(head, name);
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
        if (!json_equal(target, same)) {
            return refuse_pair(in, first, head_at,
                               "descriptions, declarations, emulation or known failures of ", name);
        }
        holders[index] = head_at + 1;
    }
    return report_missing(in, holders, count, name);
}

json_t *merge_heads(const json_t *heads, const word_list *names, FILE *errors) {
    const merger in = {heads, names, errors};
    json_t *merged = must(json_copy(json_array_get(heads, 0)));
    json_t *backends = json_array();
    json_t *machines = json_array();
    const json_t *head;
    json_t *item;
    bool ok = true;
    EACH_ITEM (head, heads) {
        const char *mismatch = mismatch_of(merged, head);
        ok = ok && (!mismatch || refuse_pair(&in, 0, head_at, mismatch, ""));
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
                ok = ok && check_shards(&in, head_at, item);
                json_array_append(backends, item);
            }
        }
    }
    if (!ok) {
        json_decref(merged);
    }
    return ok ? merged : NULL;
}

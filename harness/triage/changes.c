/* What changed since a baseline. */
#include <stdlib.h>

#include "harness/base/text.h"
#include "harness/report/digest.h"

#define LISTED_CASES 200

enum { BROKE, FIXED, NO_LONGER_RUN, CHANGE_COUNT };
static const char *const change_words[][2] = {
    {"broke", "Broke"}, {"fixed", "Fixed"}, {"no_longer_run", "No longer run"}};

/* Two runs of one backend each are compared whatever its names: an old build and a new one. */
static int counterpart(const result_index *from, int backend_number, const result_index *in) {
    return from->backend_count == 1 && in->backend_count == 1
               ? 0
               : backend_named(in->head, backend_name(from->head, backend_number));
}

static outcome outcome_of(const variant_row *row, int backend_number) {
    return row && backend_number >= 0 && row->outcomes[backend_number].present
               ? row->outcomes[backend_number]
               : (outcome){.kind = VERDICT_SKIPPED};
}

static void note(json_t *cases, const char *name, const variant_row *row) {
    char *key = text_format("%s/%s", row->case_name, name);
    json_t *of_case = child(cases, key);
    if (!integer_at(of_case, "count") || strverscmp(row->id, text_at(of_case, "id")) < 0) {
        set_text(of_case, "backend", name);
        set_text(of_case, "case", row->case_name);
        set_text(of_case, "id", row->id);
    }
    add_to(of_case, "count", 1);
    free(key);
}

static json_t *change_json(json_t *cases, const char *title) {
    json_t *listed = json_array();
    json_t *change = json_pack("{ss si sI so}", "title", title, "count", 0, "case_count",
                               (json_int_t)json_object_size(cases), "cases", listed);
    json_t *keys = sorted_keys(cases);
    const json_t *key;
    EACH_ITEM (key, keys) {
        json_t *of_case = json_object_get(cases, text_of(key));
        add_to(change, "count", integer_at(of_case, "count"));
        if (key_at < LISTED_CASES) {
            json_array_append(listed, of_case);
        }
    }
    json_decref(keys);
    json_decref(cases);
    return change;
}

json_t *changes_since(const result_index *baseline, const result_index *all) {
    json_t *cases[CHANGE_COUNT] = {json_object(), json_object(), json_object()};
    for (int64_t i = 0; i < all->row_count; i++) {
        const variant_row *row = all->rows[i];
        const variant_row *old_row = result_index_find(baseline, row->id);
        for (int k = 0; k < all->backend_count; k++) {
            const outcome now = outcome_of(row, k);
            const outcome before = outcome_of(old_row, counterpart(all, k, baseline));
            if (now.kind == VERDICT_FAIL && before.kind != VERDICT_FAIL) {
                note(cases[before.failed && is_stale(now.failed) ? FIXED : BROKE],
                     backend_name(all->head, k), row);
            } else if (now.kind == VERDICT_PASS && before.failed) {
                note(cases[FIXED], backend_name(all->head, k), row);
            }
        }
    }
    for (int64_t i = 0; i < baseline->row_count; i++) {
        const variant_row *old_row = baseline->rows[i];
        const variant_row *row = result_index_find(all, old_row->id);
        for (int k = 0; k < baseline->backend_count; k++) {
            if (has_run(outcome_of(old_row, k).kind) &&
                !has_run(outcome_of(row, counterpart(baseline, k, all)).kind)) {
                note(cases[NO_LONGER_RUN], backend_name(baseline->head, k), old_row);
            }
        }
    }
    json_t *changes = json_object();
    for (int i = 0; i < CHANGE_COUNT; i++) {
        json_object_set_new(changes, change_words[i][0], change_json(cases[i], change_words[i][1]));
    }
    return changes;
}

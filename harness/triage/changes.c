#include "harness/triage/changes.h"

#include <stdlib.h>

#include "harness/base/text.h"

#define LISTED_CASES 200

static const char *const titles[CHANGE_COUNT] = {"Broke", "Fixed", "No longer run"};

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

static void note(memory_pool *pool, string_map *cases, const char *backend,
                 const variant_row *row) {
    char *key = text_format("%s/%s", row->case_name, backend);
    changed_case *of_case = string_map_add(pool, cases, key, sizeof *of_case);
    if (of_case->count == 0 || strverscmp(row->id, of_case->id) < 0) {
        *of_case = (changed_case){backend, row->case_name, row->id, of_case->count};
    }
    of_case->count++;
    free(key);
}

static change_list list_cases(memory_pool *pool, const string_map *cases, const char *title) {
    change_list list = {title, .case_count = cases->count};
    const text_list keys = string_map_sorted_keys(pool, cases);
    const char *key;
    EACH_ITEM (key, keys) {
        const changed_case *of_case = string_map_find(cases, key);
        list.count += of_case->count;
        if (key_at < LISTED_CASES) {
            LIST_APPEND(pool, list.cases, *of_case);
        }
    }
    return list;
}

baseline_changes *changes_since(memory_pool *pool, const result_index *baseline,
                                const result_index *all) {
    string_map cases[CHANGE_COUNT] = {0};
    for (int64_t i = 0; i < all->row_count; i++) {
        const variant_row *row = all->rows[i];
        const variant_row *old_row = result_index_find(baseline, row->id);
        for (int k = 0; k < all->backend_count; k++) {
            const outcome now = outcome_of(row, k);
            const outcome before = outcome_of(old_row, counterpart(all, k, baseline));
            if (now.kind == VERDICT_FAIL && before.kind != VERDICT_FAIL) {
                note(pool,
                     &cases[before.failed && is_stale(now.failed) ? CHANGE_FIXED : CHANGE_BROKE],
                     backend_name(all->head, k), row);
            } else if (now.kind == VERDICT_PASS && before.failed) {
                note(pool, &cases[CHANGE_FIXED], backend_name(all->head, k), row);
            }
        }
    }
    for (int64_t i = 0; i < baseline->row_count; i++) {
        const variant_row *old_row = baseline->rows[i];
        const variant_row *row = result_index_find(all, old_row->id);
        for (int k = 0; k < baseline->backend_count; k++) {
            if (has_run(outcome_of(old_row, k).kind) &&
                !has_run(outcome_of(row, counterpart(baseline, k, all)).kind)) {
                note(pool, &cases[CHANGE_NO_LONGER_RUN], backend_name(baseline->head, k), old_row);
            }
        }
    }
    baseline_changes *changes = pool_allocate(pool, sizeof *changes);
    for (int i = 0; i < CHANGE_COUNT; i++) {
        changes->of[i] = list_cases(pool, &cases[i], titles[i]);
    }
    return changes;
}

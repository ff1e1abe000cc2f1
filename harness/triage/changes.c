#include "harness/triage/changes.h"

#include <stdlib.h>

#include "harness/base/text.h"

#define LISTED_CASES 200
#define LISTED_CELLS 500
/* A pass has lost precision if its error has grown so many times, to such a share of its bound. */
#define LOSS_FACTOR 4
#define NEAR_THE_BOUND 0.25

static const char *const titles[CHANGE_COUNT] = {"Broke", "New and failing", "Lost precision",
                                                 "Fixed", "No longer run"};

/* Maps of changed_variants. */
typedef struct {
    string_map cases, cells;
} change_maps;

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

/* Takes the key. */
static void add_to(memory_pool *pool, string_map *map, char *key, changed_variants one) {
    changed_variants *sum = string_map_add(pool, map, key, sizeof *sum);
    const double loss = one.now - one.before;
    const double worst = sum->now - sum->before;
    one.count = ++sum->count;
    if (one.count == 1 || loss > worst || (loss == worst && strverscmp(one.id, sum->id) < 0)) {
        *sum = one;
    }
    free(key);
}

static void note(memory_pool *pool, change_maps *maps, changed_variants one) {
    add_to(pool, &maps->cases, text_format("%s/%s", one.case_name, one.backend), one);
    add_to(pool, &maps->cells, text_format("%s %s %s", one.backend, one.op, one.cell), one);
}

static changed_variants change_of(const result_index *in, const variant_row *row, int number) {
    return (changed_variants){backend_name(in->head, number), row->case_name, row->op,
                              row->outcomes[number].cell, .id = row->id};
}

static changed_list first_of(memory_pool *pool, const string_map *map, int64_t most) {
    changed_list list = {0};
    const text_list keys = string_map_sorted_keys(pool, map);
    for (int64_t i = 0; i < keys.count && i < most; i++) {
        LIST_APPEND(pool, list, *(changed_variants *)string_map_find(map, keys.items[i]));
    }
    return list;
}

static change_list list_of(memory_pool *pool, const change_maps *maps, const char *title) {
    change_list list = {title, 0, maps->cases.count, first_of(pool, &maps->cases, LISTED_CASES),
                        first_of(pool, &maps->cells, LISTED_CELLS)};
    const changed_variants *of_case;
    EACH_VALUE (of_case, maps->cases) {
        list.count += of_case->count;
    }
    return list;
}

/* CHANGE_COUNT if there is none. With other data, errors cannot be compared. */
static change_kind kind_of(outcome before, outcome now, bool same_data) {
    if (now.kind == VERDICT_FAIL && before.kind != VERDICT_FAIL) {
        return before.failed && is_stale(now.failed) ? CHANGE_FIXED
               : has_run(before.kind)                ? CHANGE_BROKE
                                                     : CHANGE_NEW;
    }
    if (now.kind != VERDICT_PASS) {
        return CHANGE_COUNT;
    }
    const bool lost = same_data && before.kind == VERDICT_PASS && now.closeness >= NEAR_THE_BOUND &&
                      now.closeness >= LOSS_FACTOR * before.closeness;
    return before.failed ? CHANGE_FIXED : lost ? CHANGE_LOST_PRECISION : CHANGE_COUNT;
}

baseline_changes *changes_since(memory_pool *pool, const result_index *baseline, const char *name,
                                const result_index *all) {
    change_maps maps[CHANGE_COUNT] = {0};
    for (int k = 0; k < all->backend_count; k++) {
        const int old_number = counterpart(all, k, baseline);
        for (int64_t i = 0; i < all->row_count; i++) {
            const variant_row *row = all->rows[i];
            const outcome now = outcome_of(row, k);
            const outcome before = outcome_of(result_index_find(baseline, row->id), old_number);
            const change_kind kind = kind_of(before, now, all->head->seed == baseline->head->seed);
            if (kind != CHANGE_COUNT) {
                changed_variants one = change_of(all, row, k);
                one.before = kind == CHANGE_LOST_PRECISION ? before.closeness : 0;
                one.now = kind == CHANGE_LOST_PRECISION ? now.closeness : 0;
                note(pool, &maps[kind], one);
            }
        }
    }
    for (int k = 0; k < baseline->backend_count; k++) {
        const int number = counterpart(baseline, k, all);
        for (int64_t i = 0; i < baseline->row_count; i++) {
            const variant_row *old_row = baseline->rows[i];
            if (has_run(outcome_of(old_row, k).kind) &&
                !has_run(outcome_of(result_index_find(all, old_row->id), number).kind)) {
                note(pool, &maps[CHANGE_NO_LONGER_RUN], change_of(baseline, old_row, k));
            }
        }
    }
    baseline_changes *changes = pool_allocate(pool, sizeof *changes);
    *changes = (baseline_changes){
        .name = name, .started = baseline->head->started, .version = baseline->head->version};
    for (int i = 0; i < CHANGE_COUNT; i++) {
        changes->of[i] = list_of(pool, &maps[i], titles[i]);
    }
    return changes;
}

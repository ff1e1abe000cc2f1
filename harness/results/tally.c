#include "harness/results/tally.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"

/* Causes that name extents can be very many. Past so many, the rest are counted as one. */
#define MOST_CAUSES 2000
#define MOST_KERNELS 500

/* The sums that one record goes into. */
typedef struct {
    backend_tally *of_backend;
    operator_tally *of_op;
    case_tally *of_case;
    cell_tally *cell;
    verdict_counts *cell_of_case;
} record_sums;

void add_counts(verdict_counts *into, const verdict_counts *more) {
    for (int kind = 0; kind < VERDICT_COUNT; kind++) {
        into->of[kind] += more->of[kind];
    }
}

void tally_open(tally *all, const run_head *head) {
    *all = (tally){.head = head};
    LIST_ALLOCATE(&all->pool, all->backends, head->backends.count);
}

void tally_close(tally *all) {
    case_tally *of_case;
    for (int64_t i = 0; i < all->backends.count; i++) {
        EACH_VALUE (of_case, all->backends.items[i].cases) {
            free(of_case->why_not_run);
            free(of_case->first_failure);
        }
    }
    pool_free(&all->pool);
    *all = (tally){0};
}

/* On the heap, since a pool would keep every text that was replaced. */
static void replace_text(char **text, const char *new_text) {
    free(*text);
    *text = must(strdup(new_text));
}

static string_map *inner_map(tally *all, string_map *outer, const char *key) {
    return string_map_add(&all->pool, outer, key, sizeof(string_map));
}

static void count_word(tally *all, string_map *counts, const char *word) {
    if (*word) {
        string_map_count(&all->pool, counts, word, 1);
    }
}

/* Takes the cause. */
static void note_cause(case_tally *of_case, char *cause) {
    if (!of_case->why_not_run || strcmp(cause, of_case->why_not_run) < 0) {
        replace_text(&of_case->why_not_run, cause);
    }
    free(cause);
}

static void count_not_run(tally *all, const record_sums *sums, const result_record *record) {
    string_map *causes = &sums->of_backend->not_run;
    char *cause = text_format("%s: %s", verdict_words[record->verdict], record->message);
    const bool listed = causes->count < MOST_CAUSES || string_map_find(causes, cause);
    count_word(all, inner_map(all, causes, listed ? cause : "other causes"), record->op);
    count_word(all, &sums->cell->causes, listed ? cause : "other causes");
    note_cause(sums->of_case, cause);
}

static void count_kernel(tally *all, const record_sums *sums, const result_record *record) {
    string_map *kernels = &sums->of_backend->kernels;
    const bool listed = kernels->count < MOST_KERNELS || string_map_find(kernels, record->kernel);
    const char *name = listed ? record->kernel : "other kernels";
    verdict_counts *counts = string_map_add(&all->pool, kernels, name, sizeof *counts);
    counts->of[record->verdict]++;
    count_word(all, &sums->cell->kernels, name);
}

static void count_verdict(tally *all, const record_sums *sums, verdict_kind kind, int64_t amount) {
    all->total.of[kind] += amount;
    sums->of_backend->counts.of[kind] += amount;
    sums->of_op->counts.of[kind] += amount;
    sums->of_case->counts.of[kind] += amount;
    sums->cell->counts.of[kind] += amount;
    sums->cell_of_case->of[kind] += amount;
}

static void note_support(tally *all, const record_sums *sums, const result_record *record) {
    operator_tally *of_op = sums->of_op;
    if (!record->invalid && record->verdict != VERDICT_SKIPPED) {
        *(has_run(record->verdict) ? &of_op->accepts_valid : &of_op->refuses_valid) = true;
    } else if (record->verdict == VERDICT_PASS) {
        const void *key[] = {sums->of_case, sums->cell};
        invalid_passes *passes = string_map_add_bytes(&all->pool, &of_op->invalid_passes, key,
                                                      sizeof key, sizeof *passes);
        *passes =
            (invalid_passes){sums->of_case, sums->cell, sums->cell_of_case, passes->count + 1};
    }
}

static void withdraw_passes(tally *all, backend_tally *of_backend, const char *op,
                            operator_tally *of_op) {
    static const char cause[] = "unsupported: it refuses the operator's valid problems too";
    const invalid_passes *passes;
    EACH_VALUE (passes, of_op->invalid_passes) {
        const record_sums sums = {of_backend, of_op, passes->of_case, passes->cell,
                                  passes->cell_of_case};
        replace_text(&passes->of_case->why_not_run, cause);
        string_map_count(&all->pool, &passes->cell->causes, cause, passes->count);
        count_verdict(all, &sums, VERDICT_PASS, -passes->count);
        count_verdict(all, &sums, VERDICT_UNSUPPORTED, passes->count);
        string_map_count(&all->pool, inner_map(all, &of_backend->not_run, cause), op,
                         passes->count);
    }
}

bool lacks_operator(const backend_tally *of_backend, const char *op) {
    const operator_tally *of_op = string_map_find(&of_backend->ops, op);
    return of_op && of_op->refuses_valid && !of_op->accepts_valid;
}

void tally_finish(tally *all) {
    operator_tally *of_op;
    for (int64_t i = 0; i < all->backends.count; i++) {
        backend_tally *of_backend = &all->backends.items[i];
        EACH_VALUE (of_op, of_backend->ops) {
            const char *op = of_backend->ops.items[of_op_at].key;
            if (lacks_operator(of_backend, op)) {
                withdraw_passes(all, of_backend, op, of_op);
            }
        }
    }
}

static record_sums sums_for(tally *all, backend_tally *of_backend, const result_record *record) {
    memory_pool *pool = &all->pool;
    operator_tally *of_op = string_map_add(pool, &of_backend->ops, record->op, sizeof *of_op);
    case_tally *of_case =
        string_map_add(pool, &of_backend->cases, record->case_name, sizeof *of_case);
    if (!of_case->file) {
        of_case->file = pool_text(pool, record->file);
        of_case->line = record->line;
    }
    cell_tally *cell = cell_for(pool, &of_op->cells, record);
    char key[256];
    snprintf(key, sizeof key, "%s %s %s", record->op, cell->type, cell->layout);
    return (record_sums){of_backend, of_op, of_case, cell,
                         string_map_add(pool, &of_case->cells, key, sizeof(verdict_counts))};
}

void tally_add(tally *all, const result_record *record, int64_t offset) {
    const verdict_kind kind = record->verdict;
    const int number = backend_named(all->head, record->backend);
    const record_sums sums = sums_for(all, &all->backends.items[number], record);
    case_tally *of_case = sums.of_case;
    count_verdict(all, &sums, kind, 1);
    note_support(all, &sums, record);
    count_word(all, &of_case->ops, record->op);
    all->records += !is_stand_in(record);
    sums.of_backend->stand_ins += is_stand_in(record);
    sums.cell->stand_ins += is_stand_in(record);
    sums.of_backend->fitted += is_fitted(record) && has_run(kind) && !is_stand_in(record);
    if (!record->invalid) {
        note_features(&all->pool, &sums.of_op->features, record, has_run(kind));
    }
    all->weak += kind == VERDICT_PASS && record->weak;
    all->unjudged += kind == VERDICT_PASS && record->unjudged > 0;
    all->unchecked += kind == VERDICT_PASS && *record->unchecked;
    /* To refuse an invalid problem is right, in whichever words. */
    const bool refused = kind == VERDICT_UNSUPPORTED || (is_fitted(record) && !is_stand_in(record));
    if ((kind == VERDICT_SKIPPED || (refused && !record->invalid)) &&
        all->head->backends.items[number]->strict) {
        all->strict_failures++;
        of_case->strict_failures++;
    }
    if (kind == VERDICT_FAIL &&
        (!of_case->first_failure || strverscmp(record->id, of_case->first_failure) < 0)) {
        replace_text(&of_case->first_failure, record->id);
        of_case->failure_offset = offset;
    }
    if (*record->refusal) {
        note_cause(of_case, text_format("was fitted after this refusal: %s", record->refusal));
    }
    if (has_run(kind)) {
        cell_note_run(&all->pool, sums.cell, record);
    } else {
        count_not_run(all, &sums, record);
    }
    if (*record->kernel && !record->invalid) {
        count_kernel(all, &sums, record);
    }
}

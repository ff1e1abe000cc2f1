#include "harness/report/tally.h"

#include <search.h>
#include <stdlib.h>

#include "harness/base/text.h"

/* Causes that name extents are legion. Past so many, the rest are counted as one. */
#define MOST_CAUSES 2000

static const json_t *backends_of(const tally *all) {
    return json_object_get(all->head, "backends");
}

const char *backend_name(const tally *all, int backend_number) {
    return text_at(json_array_get(backends_of(all), backend_number), "name");
}

int tally_backend(const tally *all, const char *name) {
    int number = all->backend_count - 1;
    while (number >= 0 && strcmp(backend_name(all, number), name) != 0) {
        number--;
    }
    return number;
}

int64_t tally_planned(const tally *all) {
    return integer_at(json_object_get(all->head, "shard"), "variants") * all->backend_count;
}

void add_counts(json_t *into, const json_t *more) {
    for (int kind = 0; kind < VERDICT_COUNT; kind++) {
        if (count_of(more, kind) > 0) {
            add_to(into, verdict_words[kind], count_of(more, kind));
        }
    }
}

void tally_open(tally *all, json_t *head) {
    *all = (tally){.head = json_incref(head),
                   .total = json_object(),
                   .sums = json_array(),
                   .texts = json_object()};
    all->backend_count = (int)json_array_size(backends_of(all));
    for (int i = 0; i < all->backend_count; i++) {
        json_array_append_new(all->sums, json_pack("{s{} s{} s{} s{} s{} s{}}", "counts", "cases",
                                                   "ops", "passed_over", "covered", "largest"));
    }
}

static void free_nothing(void *row) {
    (void)row;
}

void tally_close(tally *all) {
    tdestroy(all->rows_by_id, free_nothing);
    for (int64_t i = 0; i < all->row_count; i++) {
        for (int k = 0; k < all->backend_count; k++) {
            free(all->rows[i]->outcomes[k].failed);
        }
        free(all->rows[i]->traits.items);
        free(all->rows[i]->id);
        free(all->rows[i]);
    }
    free(all->rows);
    trait_table_free(&all->traits);
    json_decref(all->head);
    json_decref(all->total);
    json_decref(all->sums);
    json_decref(all->texts);
    *all = (tally){0};
}

static int compare_rows(const void *a, const void *b) {
    return strcmp(((const variant_row *)a)->id, ((const variant_row *)b)->id);
}

const variant_row *tally_find(const tally *all, const char *id) {
    variant_row **found = tfind(&(variant_row){.id = (char *)id}, &all->rows_by_id, compare_rows);
    return found ? *found : NULL;
}

static const char *intern(tally *all, const char *text) {
    if (!json_object_get(all->texts, text)) {
        set_text(all->texts, text, text);
    }
    return text_at(all->texts, text);
}

static variant_row *row_of(tally *all, const json_t *record) {
    /* A run gives a variant to one backend after another. */
    variant_row *row = all->row_count ? all->rows[all->row_count - 1] : NULL;
    if (!row || !text_is(record, "id", row->id)) {
        row = (variant_row *)tally_find(all, text_at(record, "id"));
    }
    if (row) {
        return row;
    }
    row = allocate(1, sizeof *row + all->backend_count * sizeof(outcome));
    row->id = must(strdup(text_at(record, "id")));
    row->op = intern(all, text_at(record, "op"));
    row->case_name = intern(all, text_at(record, "case"));
    row->traits = traits_of(&all->traits, record);
    must(tsearch(row, &all->rows_by_id, compare_rows));
    all->rows = grow(all->rows, all->row_count, sizeof(variant_row *));
    all->rows[all->row_count++] = row;
    return row;
}

static failure *failure_of(tally *all, const json_t *record, int64_t offset) {
    const bool imprecise = text_is(record, "reason", "mismatch") && !integer_at(record, "bad");
    const bool stale = text_is(record, "reason", "unexpected-pass");
    char *symptom =
        text_format("%s%s\n%s", text_at(record, "reason"), imprecise ? " (precision)" : "",
                    text_at(record, stale ? "message" : "known"));
    failure *failed = allocate(1, sizeof *failed);
    *failed = (failure){
        offset, element_count(json_object_get(json_object_get(record, "settings"), "output")),
        intern(all, symptom), whereabouts_of(record)};
    free(symptom);
    return failed;
}

static void raise_to(json_t *object, const char *key, int64_t number) {
    if (number > integer_at(object, key)) {
        set_integer(object, key, number);
    }
}

static void count_coverage(json_t *sums, const json_t *record) {
    static const char *const keys[] = {"dtype", "layout",    "memory",
                                       "fill",  "lifecycle", "schedule"};
    const json_t *settings = json_object_get(record, "settings");
    json_t *covered = child(sums, "covered");
    json_t *largest = child(sums, "largest");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const json_t *value = json_object_get(settings, keys[i]);
        if (value) {
            add_to(child(covered, keys[i]), json_is_string(value) ? text_of(value) : "custom", 1);
        }
    }
    char threads[24];
    snprintf(threads, sizeof threads, "%lld", (long long)integer_at(settings, "threads"));
    add_to(child(covered, "threads"), threads, 1);
    if (json_object_get(record, "compared")) {
        const json_t *input;
        EACH_ITEM (input, json_object_get(settings, "inputs")) {
            raise_to(largest, "elements", element_count(input));
        }
        raise_to(largest, "elements", element_count(json_object_get(settings, "output")));
        raise_to(largest, "span_bytes", integer_at(record, "span_bytes"));
        raise_to(largest, "workspace_bytes", integer_at(record, "workspace_bytes"));
    }
}

static void count_error(json_t *of_op, const json_t *record, verdict_kind kind) {
    const double worst = fmax(number_at(record, "worst"), number_at(record, "aggregate"));
    const bool beyond = kind != VERDICT_PASS && (worst > 1 || integer_at(record, "bad") > 0);
    double bin = 0;
    if (beyond) {
        bin = fmin(ERROR_BINS_WITHIN + fmax(ceil(log10(worst)), 1), ERROR_BINS - 1);
    } else if (worst > 0) {
        bin = fmax(ERROR_BINS_WITHIN + fmin(ceil(2 * log10(worst)), 0), 1);
    }
    const char name[] = {(char)('a' + (int)bin), '\0'};
    add_to(child(of_op, "errors"), name, 1);
    if (!beyond && worst <= 1 && worst > number_at(of_op, "closest")) {
        json_object_set_new(of_op, "closest", json_real(worst));
    }
}

static void count_cause(json_t *sums, json_t *of_case, const json_t *record) {
    json_t *causes = child(sums, "passed_over");
    char *cause = text_format("%s: %s", text_at(record, "verdict"), text_at(record, "message"));
    const bool listed = json_object_size(causes) < MOST_CAUSES || json_object_get(causes, cause);
    add_to(child(causes, listed ? cause : "other causes"), text_at(record, "op"), 1);
    if (!json_object_get(of_case, "why") || strcmp(cause, text_at(of_case, "why")) < 0) {
        set_text(of_case, "why", cause);
    }
    free(cause);
}

static void count(tally *all, json_t *sums, const json_t *record, verdict_kind kind) {
    const json_t *settings = json_object_get(record, "settings");
    json_t *of_case = child(child(sums, "cases"), text_at(record, "case"));
    json_t *of_op = child(child(sums, "ops"), text_at(record, "op"));
    if (json_object_size(of_case) == 0) {
        set_text(of_case, "file", text_at(record, "file"));
        set_integer(of_case, "line", integer_at(record, "line"));
    }
    json_t *of_type = child(child(of_op, "cells"), text_at(settings, "dtype"));
    json_t *counts[] = {all->total, child(sums, "counts"), child(of_case, "counts"),
                        child(of_op, "counts"), child(of_type, text_at(settings, "layout"))};
    for (int i = 0; i < COUNT_OF(counts); i++) {
        add_to(counts[i], verdict_words[kind], 1);
    }
    add_to(child(of_case, "ops"), text_at(record, "op"), 1);
    all->weak += kind == VERDICT_PASS && flag_at(record, "weak");
    all->unjudged += kind == VERDICT_PASS && integer_at(record, "unjudged") > 0;
    if (kind == VERDICT_FAIL &&
        (!json_object_get(of_case, "first_failure") ||
         strverscmp(text_at(record, "id"), text_at(of_case, "first_failure")) < 0)) {
        set_text(of_case, "first_failure", text_at(record, "id"));
    }
    if (has_run(kind)) {
        count_coverage(sums, record);
    } else {
        count_cause(sums, of_case, record);
    }
    if (json_object_get(record, "compared")) {
        count_error(of_op, record, kind);
    }
}

const char *tally_add(tally *all, const json_t *record, int64_t offset) {
    const int kind = find_word(verdict_words, text_at(record, "verdict"));
    const int backend_number = tally_backend(all, text_at(record, "backend"));
    if (kind < 0 || !text_is(record, "verdict", verdict_words[kind]) || !*text_at(record, "id") ||
        !*text_at(record, "op") || !*text_at(record, "case")) {
        return "this is not a variant's record";
    }
    if (backend_number < 0) {
        return "the first line does not list this backend";
    }
    outcome *result = &row_of(all, record)->outcomes[backend_number];
    if (result->present) {
        return "this variant has a record on this backend already";
    }
    *result = (outcome){true, kind, NULL};
    if (kind == VERDICT_FAIL || kind == VERDICT_XFAIL) {
        result->failed = failure_of(all, record, offset);
    }
    all->records++;
    count(all, json_array_get(all->sums, backend_number), record, kind);
    return NULL;
}

#include "harness/triage/result_index.h"

#include <search.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/base/words.h"

#define OP_KEY "\"op\":\""

void result_index_open(result_index *all, json_t *head) {
    *all = (result_index){json_incref(head), backend_count_of(head), .texts = json_object()};
}

static void free_nothing(void *row) {
    (void)row;
}

void result_index_close(result_index *all) {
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
    json_decref(all->texts);
    *all = (result_index){0};
}

static int compare_rows(const void *a, const void *b) {
    return strcmp(((const variant_row *)a)->id, ((const variant_row *)b)->id);
}

const variant_row *result_index_find(const result_index *all, const char *id) {
    variant_row **found = tfind(&(variant_row){.id = (char *)id}, &all->rows_by_id, compare_rows);
    return found ? *found : NULL;
}

static const char *intern(result_index *all, const char *text) {
    if (!json_object_get(all->texts, text)) {
        set_text(all->texts, text, text);
    }
    return text_at(all->texts, text);
}

static variant_row *row_of(result_index *all, const json_t *record) {
    /* A run gives a variant to one backend after another. */
    variant_row *row = all->row_count ? all->rows[all->row_count - 1] : NULL;
    if (!row || !text_is(record, "id", row->id)) {
        row = (variant_row *)result_index_find(all, text_at(record, "id"));
    }
    if (row) {
        return row;
    }
    row = allocate(1, sizeof *row + all->backend_count * sizeof(outcome));
    row->id = must(strdup(text_at(record, "id")));
    row->op = intern(all, text_at(record, "op"));
    row->case_name = intern(all, text_at(record, "case"));
    must(tsearch(row, &all->rows_by_id, compare_rows));
    all->rows = grow(all->rows, all->row_count, sizeof(variant_row *));
    all->rows[all->row_count++] = row;
    return row;
}

static failure *failure_of(result_index *all, const json_t *record, int64_t offset) {
    const bool imprecise = text_is(record, "reason", "mismatch") && !integer_at(record, "bad");
    const bool stale = text_is(record, "reason", "unexpected-pass");
    char *symptom =
        text_format("%s%s\n%s", text_at(record, "reason"), imprecise ? " (precision)" : "",
                    text_at(record, stale ? "message" : "known"));
    failure *failed = allocate(1, sizeof *failed);
    *failed = (failure){
        offset, element_count(json_object_get(json_object_get(record, "settings"), "output")),
        intern(all, symptom), error_region_of(record)};
    free(symptom);
    return failed;
}

/* Returns the record's row, or NULL if that has an outcome on this backend already. */
static variant_row *enter(result_index *all, const json_t *record, int64_t offset) {
    const verdict_kind kind = find_word(verdict_words, text_at(record, "verdict"));
    variant_row *row = row_of(all, record);
    outcome *result = &row->outcomes[backend_named(all->head, text_at(record, "backend"))];
    if (result->present) {
        return NULL;
    }
    *result = (outcome){true, kind, NULL};
    if (kind == VERDICT_FAIL || kind == VERDICT_XFAIL) {
        result->failed = failure_of(all, record, offset);
    }
    return row;
}

const char *result_index_add(result_index *all, const json_t *record) {
    return enter(all, record, 0) ? NULL : "this variant has a record on this backend already";
}

/* {operator: {backend: 1}} */
static json_t *troubled_operators(const tally *counted) {
    json_t *troubled = json_object();
    const char *op;
    const json_t *of_op;
    for (int i = 0; i < counted->backend_count; i++) {
        json_object_foreach (json_object_get(json_array_get(counted->sums, i), "ops"), op, of_op) {
            const json_t *counts = json_object_get(of_op, "counts");
            if (count_of(counts, VERDICT_FAIL) + count_of(counts, VERDICT_XFAIL) > 0) {
                add_to(child(troubled, op), backend_name(counted->head, i), 1);
            }
        }
    }
    return troubled;
}

/* Spares the parser most lines. An operator's name needs no escapes. */
static bool may_name(const char *line, const json_t *ops) {
    bool found = false;
    while (!found && (line = strstr(line, OP_KEY))) {
        line += strlen(OP_KEY);
        found = json_object_getn(ops, line, strcspn(line, "\""));
    }
    return found;
}

void result_index_of_troubled(result_index *all, const tally *counted, FILE *results) {
    json_t *troubled = troubled_operators(counted);
    char *line = NULL;
    size_t size = 0;
    result_index_open(all, counted->head);
    rewind(results);
    for (int64_t offset = 0, length = 0;
         json_object_size(troubled) > 0 && (length = getline(&line, &size, results)) > 0;
         offset += length) {
        json_t *record = offset > 0 && may_name(line, troubled) ? json_loads(line, 0, NULL) : NULL;
        const json_t *backends = json_object_get(troubled, text_at(record, "op"));
        variant_row *row = json_object_get(backends, text_at(record, "backend"))
                               ? enter(all, record, offset)
                               : NULL;
        if (row && !row->traits.items) {
            row->traits = traits_of(&all->traits, record);
        }
        json_decref(record);
    }
    free(line);
    json_decref(troubled);
}

#include "harness/triage/result_index.h"

#include <search.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/text.h"

#define OP_KEY "\"op\":\""
/* The worst error of fewer moves by luck whenever the order of a sum does. */
#define FEWEST_TELLING_ELEMENTS 16

void result_index_open(result_index *all, const run_head *head) {
    *all = (result_index){head, .backend_count = (int)head->backends.count};
}

static void free_nothing(void *row) {
    (void)row;
}

void result_index_close(result_index *all) {
    tdestroy(all->rows_by_id, free_nothing);
    free(all->rows);
    pool_free(&all->pool);
    *all = (result_index){0};
}

static int compare_rows(const void *a, const void *b) {
    return strcmp(((const variant_row *)a)->id, ((const variant_row *)b)->id);
}

const variant_row *result_index_find(const result_index *all, const char *id) {
    variant_row **found = tfind(&(variant_row){.id = id}, &all->rows_by_id, compare_rows);
    return found ? *found : NULL;
}

static const char *intern(result_index *all, const char *text) {
    return string_map_intern(&all->pool, &all->texts, text);
}

static variant_row *row_of(result_index *all, const result_record *record) {
    /* A run gives a variant to one backend after another. */
    variant_row *row = all->row_count ? all->rows[all->row_count - 1] : NULL;
    if (!row || strcmp(record->id, row->id) != 0) {
        row = (variant_row *)result_index_find(all, record->id);
    }
    if (row) {
        return row;
    }
    row = pool_allocate(&all->pool, sizeof *row + all->backend_count * sizeof(outcome));
    row->id = pool_text(&all->pool, record->id);
    row->op = intern(all, record->op);
    row->case_name = intern(all, record->case_name);
    must(tsearch(row, &all->rows_by_id, compare_rows));
    all->rows = grow(all->rows, all->row_count, sizeof(variant_row *));
    all->rows[all->row_count++] = row;
    return row;
}

static failure *failure_of(result_index *all, const result_record *record, int64_t offset) {
    const bool imprecise = has_reason(record, REASON_MISMATCH) && record->bad.value == 0;
    const bool stale = has_reason(record, REASON_UNEXPECTED_PASS);
    char *symptom = text_format("%s%s\n%s", record->reason, imprecise ? " (precision)" : "",
                                stale ? record->message : record->known);
    failure *failed = pool_allocate(&all->pool, sizeof *failed);
    *failed = (failure){offset, element_count(output_of(&record->settings, 0)),
                        intern(all, symptom), intern(all, record->kernel), error_region_of(record)};
    free(symptom);
    return failed;
}

/* Returns the record's row, or NULL if that has an outcome on this backend already. */
static variant_row *add_outcome(result_index *all, const result_record *record, int64_t offset) {
    const verdict_kind kind = record->verdict;
    variant_row *row = row_of(all, record);
    outcome *result = &row->outcomes[backend_named(all->head, record->backend)];
    if (result->present) {
        return NULL;
    }
    char cell[64];
    snprintf(cell, sizeof cell, "%s %s", record->settings.dtype, record->settings.layout);
    const double closeness = record->compared >= FEWEST_TELLING_ELEMENTS
                                 ? fmax(record->worst.value, record->aggregate.value)
                                 : NAN;
    *result = (outcome){true, kind, (float)closeness, intern(all, cell), NULL};
    if (kind == VERDICT_FAIL || kind == VERDICT_XFAIL) {
        result->failed = failure_of(all, record, offset);
    }
    return row;
}

const char *result_index_add(result_index *all, const result_record *record) {
    return add_outcome(all, record, 0) ? NULL : "this variant has a record on this backend already";
}

static bool has_failures(const operator_tally *of_op) {
    return of_op && of_op->counts.of[VERDICT_FAIL] + of_op->counts.of[VERDICT_XFAIL] > 0;
}

/* The set of those that fail on some backend. */
static string_map failing_operators(memory_pool *pool, const tally *counted) {
    string_map failing = {0};
    map_entry op;
    for (int64_t i = 0; i < counted->backends.count; i++) {
        EACH_ITEM (op, counted->backends.items[i].ops) {
            if (has_failures(op.value)) {
                string_map_intern(pool, &failing, op.key);
            }
        }
    }
    return failing;
}

/* Spares the parser most lines. An operator's name needs no escapes. */
static bool may_name(const char *line, const string_map *ops) {
    bool found = false;
    while (!found && (line = strstr(line, OP_KEY))) {
        line += strlen(OP_KEY);
        found = string_map_find_bytes(ops, line, strcspn(line, "\""));
    }
    return found;
}

/* On its own processor, or another. */
static bool is_of_failing_operator(const tally *counted, const result_record *record) {
    const int number = backend_named(counted->head, record->backend);
    for (int other = 0; number >= 0 && other < counted->backends.count; other++) {
        if (is_same_kernel(counted->head, number, other) &&
            has_failures(string_map_find(&counted->backends.items[other].ops, record->op))) {
            return true;
        }
    }
    return false;
}

void result_index_of_failing(result_index *all, const tally *counted, FILE *results) {
    result_index_open(all, counted->head);
    const string_map ops = failing_operators(&all->pool, counted);
    char *line = NULL;
    size_t size = 0;
    rewind(results);
    for (int64_t offset = 0, length = 0;
         ops.count > 0 && (length = getline(&line, &size, results)) > 0; offset += length) {
        result_record *record =
            offset > 0 && may_name(line, &ops) ? record_parse(line, length) : NULL;
        variant_row *row = record && is_of_failing_operator(counted, record)
                               ? add_outcome(all, record, offset)
                               : NULL;
        if (row && !row->traits.items) {
            row->traits = traits_of(&all->pool, &all->traits, record);
        }
        record_free(record);
    }
    free(line);
}

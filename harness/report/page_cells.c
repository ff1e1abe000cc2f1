#include "harness/report/page_cells.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/report/support.h"
#include "harness/results/json.h"

#define CAUSES_A_CELL 4
/* A script's bit operators take 32 bits, with a sign. */
#define BITS_A_WORD 30

static int64_t position_in(memory_pool *pool, string_map *table, const char *key) {
    int64_t *position = string_map_add(pool, table, key, sizeof *position);
    *position = *position ? *position : table->count;
    return *position - 1;
}

static void append(const cell_tables *shared, any_value *list, any_value item) {
    LIST_APPEND(shared->pool, list->children, item);
}

static any_value text_value(cell_tables *shared, const char *text) {
    return any_integer(position_in(shared->pool, &shared->texts, text));
}

/* Without the zeros at its end. */
static any_value numbers_value(const cell_tables *shared, const int64_t *numbers, int64_t count) {
    while (count > 0 && numbers[count - 1] == 0) {
        count--;
    }
    return any_integers(shared->pool, numbers, count);
}

static int compare_counts(const void *a, const void *b) {
    const map_entry *x = a;
    const map_entry *y = b;
    const int64_t order = *(const int64_t *)y->value - *(const int64_t *)x->value;
    return order ? (order > 0) - (order < 0) : strcmp(x->key, y->key);
}

/* A text and its count in turn, the most common first. */
static any_value counts_value(cell_tables *shared, const string_map *counts, int64_t most) {
    any_value list = {.kind = ANY_LIST};
    LIST_OF(map_entry) sorted = {0};
    map_entry one;
    EACH_ITEM (one, *counts) {
        LIST_APPEND(shared->pool, sorted, one);
    }
    LIST_SORT(sorted, compare_counts);
    for (int64_t i = 0; i < sorted.count && i < most; i++) {
        append(shared, &list, text_value(shared, sorted.items[i].key));
        append(shared, &list, any_integer(*(const int64_t *)sorted.items[i].value));
    }
    return list;
}

/* A bit for each of the table's settings. */
static any_value covered_value(cell_tables *shared, const cell_tally *cell) {
    integer_list words = {0};
    const char *value;
    for (int kind = 0; kind < COVERED_KINDS; kind++) {
        const text_list values = string_map_sorted_keys(shared->pool, &cell->covered[kind]);
        EACH_ITEM (value, values) {
            const int64_t bit =
                position_in(shared->pool, &shared->settings,
                            pool_format(shared->pool, "%s %s", covered_words[kind], value));
            while (!words.items || words.count <= bit / BITS_A_WORD) {
                LIST_APPEND(shared->pool, words, 0);
            }
            words.items[bit / BITS_A_WORD] |= INT64_C(1) << bit % BITS_A_WORD;
        }
    }
    return any_integers(shared->pool, words.items, words.count);
}

static any_value cell_value(cell_tables *shared, const char *name, const cell_tally *cell) {
    any_value list = {.kind = ANY_LIST};
    append(shared, &list, text_value(shared, name));
    append(shared, &list, numbers_value(shared, cell->counts.of, VERDICT_COUNT));
    append(shared, &list, counts_value(shared, &cell->causes, CAUSES_A_CELL));
    if (count_that_ran(&cell->counts) > 0) {
        const int64_t figures[] = {(int64_t)ceil(1000 * cell->closest), cell->most_elements,
                                   cell->most_span_bytes, cell->most_workspace_bytes,
                                   cell->stand_ins};
        append(shared, &list, numbers_value(shared, figures, COUNT_OF(figures)));
        append(shared, &list, numbers_value(shared, cell->errors, ERROR_BINS));
        append(shared, &list, covered_value(shared, cell));
        append(shared, &list, counts_value(shared, &cell->kernels, INT64_MAX));
    }
    return list;
}

/* What is declared of it, and then its cells. */
static any_value operator_value(cell_tables *shared, const backend_digest *target, const char *op) {
    const operator_tally *of_op = string_map_find(&target->sums.ops, op);
    const text_list names = string_map_sorted_keys(shared->pool, &of_op->cells);
    any_value list = {.kind = ANY_LIST};
    append(shared, &list, text_value(shared, declarations_naming(shared->pool, target->info, op)));
    const char *name;
    EACH_ITEM (name, names) {
        append(shared, &list, cell_value(shared, name, string_map_find(&of_op->cells, name)));
    }
    return list;
}

any_value operators_value(cell_tables *shared, const backend_digest *target) {
    any_value positions = {.kind = ANY_MAPPING};
    const text_list ops = string_map_sorted_keys(shared->pool, &target->sums.ops);
    const char *op;
    EACH_ITEM (op, ops) {
        const any_value value = operator_value(shared, target, op);
        char *text = json_text(value, (json_style){0});
        const int64_t position = position_in(shared->pool, &shared->operators, text);
        free(text);
        if (position == shared->operator_values.count) {
            LIST_APPEND(shared->pool, shared->operator_values, value);
        }
        add_member(shared->pool, &positions.children, op, any_integer(position));
    }
    return positions;
}

static any_value keys_of(const cell_tables *shared, const string_map *table) {
    any_value list = {.kind = ANY_LIST};
    map_entry one;
    EACH_ITEM (one, *table) {
        append(shared, &list, any_text(one.key));
    }
    return list;
}

void add_cell_tables(const cell_tables *shared, value_list *members) {
    add_member(shared->pool, members, "texts", keys_of(shared, &shared->texts));
    add_member(shared->pool, members, "settings", keys_of(shared, &shared->settings));
    add_member(shared->pool, members, "operators",
               (any_value){ANY_LIST, .children = shared->operator_values});
}

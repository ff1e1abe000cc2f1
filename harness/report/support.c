#include "harness/report/support.h"

#include <strings.h>

static bool scope_names(const char *declaration, const char *op) {
    const char *word = declaration + strcspn(declaration, "(");
    for (size_t length; (word += strspn(word, "(), "), length = strcspn(word, "(), "));
         word += length) {
        for (const char *stage = op; *stage; stage += strcspn(stage, "+"), stage += *stage == '+') {
            if (strcspn(stage, "+") == length && strncasecmp(stage, word, length) == 0) {
                return true;
            }
        }
    }
    return false;
}

const char *declarations_naming(memory_pool *pool, const backend_info *info, const char *op) {
    text_list names = {0};
    map_entry one;
    EACH_ITEM (one, info->declarations) {
        if (scope_names(one.key, op)) {
            text_list_add_once(pool, &names,
                               pool_format(pool, "%.*s: %s", (int)strcspn(one.key, "("), one.key,
                                           *(const char **)one.value));
        }
    }
    const char *text = "";
    const char *name;
    EACH_ITEM (name, names) {
        text = pool_format(pool, "%s%s%s", text, name_at ? "; " : "", name);
    }
    return text;
}

static void add_type(memory_pool *pool, support_row *row, const string_map *cells,
                     const char *type) {
    verdict_counts sum = {0};
    const cell_tally *cell;
    EACH_VALUE (cell, *cells) {
        if (strcmp(cell->type, type) == 0) {
            add_counts(&sum, &cell->counts);
        }
    }
    text_list *list = sum.of[VERDICT_FAIL] + sum.of[VERDICT_XFAIL] > 0 ? &row->failing
                      : sum.of[VERDICT_PASS] > 0                       ? &row->passing
                      : sum.of[VERDICT_UNSUPPORTED] > 0                ? &row->refused
                                                                       : NULL;
    if (list) {
        text_list_add_once(pool, list, type);
    }
}

static support_row row_of(memory_pool *pool, const backend_digest *target, const char *op) {
    const operator_tally *of_op = string_map_find(&target->sums.ops, op);
    support_row row = {op, of_op->counts, .declared = declarations_naming(pool, target->info, op)};
    for (plumb_dtype dtype = 0; dtype < REF_DTYPE_COUNT; dtype++) {
        add_type(pool, &row, &of_op->cells, ref_format_of(dtype)->name);
    }
    string_map layouts = {0};
    const cell_tally *cell;
    EACH_VALUE (cell, of_op->cells) {
        if (count_that_ran(&cell->counts) > 0) {
            string_map_intern(pool, &layouts, cell->layout);
        }
    }
    row.layouts = string_map_sorted_keys(pool, &layouts);
    return row;
}

support_table support_of(memory_pool *pool, const backend_digest *target) {
    support_table rows = {0};
    const text_list ops = string_map_sorted_keys(pool, &target->sums.ops);
    const char *op;
    EACH_ITEM (op, ops) {
        const operator_tally *of_op = string_map_find(&target->sums.ops, op);
        if (count_that_ran(&of_op->counts) > 0) {
            LIST_APPEND(pool, rows, row_of(pool, target, op));
        }
    }
    return rows;
}

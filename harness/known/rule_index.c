#include "harness/known/rule_index.h"

#include <string.h>

#define WILDCARDS "*?[\\"

static void note_length(memory_pool *pool, integer_list *lengths, int64_t length) {
    for (int64_t i = 0; i < lengths->count; i++) {
        if (lengths->items[i] == length) {
            return;
        }
    }
    LIST_APPEND(pool, *lengths, length);
}

rule_index rule_index_of(memory_pool *pool, rule_list rules) {
    rule_index index = {rules, .found = pool_allocate(pool, rules.count * sizeof(int64_t))};
    const known_rule *rule;
    EACH_ITEM (rule, rules) {
        const char *ends = rule->recorded > 1 ? "/" : rule->recorded == 1 ? "" : WILDCARDS;
        const size_t length = strcspn(rule->id, ends);
        const size_t name_length = strcspn(rule->id, "/");
        const bool is_glob = !is_recorded(rule) && rule->id[length];
        integer_list *numbers = string_map_add_bytes(
            pool, is_glob ? &index.by_prefix : &index.by_name, rule->id, length, sizeof *numbers);
        LIST_APPEND(pool, *numbers, rule_at);
        string_map_add_bytes(pool, &index.stems, rule->id,
                             name_length < length ? name_length : length, 0);
        if (is_glob) {
            note_length(pool, &index.prefix_lengths, (int64_t)length);
        }
    }
    return index;
}

/* Tries the rules that a map has under the first `length` bytes of a key. */
static void try_rules(const rule_index *index, const string_map *map, const char *key,
                      size_t length, const result_record *variant, integer_list *found) {
    const integer_list *numbers = string_map_find_bytes(map, key, length);
    for (int64_t i = 0; numbers && i < numbers->count; i++) {
        const known_rule *rule = index->rules.items[numbers->items[i]];
        if (names_variant(rule, is_recorded(rule) ? stated_id(variant) : variant->id)) {
            found->items[found->count++] = numbers->items[i];
        }
    }
}

static int compare_numbers(const void *a, const void *b) {
    const int64_t x = *(const int64_t *)a;
    const int64_t y = *(const int64_t *)b;
    return (x > y) - (x < y);
}

integer_list rule_index_find(rule_index *index, const result_record *variant) {
    const char *id = variant->id;
    const size_t length = strlen(id);
    const size_t name_length = strcspn(id, "/");
    integer_list found = {0, index->found};
    try_rules(index, &index->by_name, id, length, variant, &found);
    if (is_stand_in(variant)) {
        try_rules(index, &index->by_name, stated_id(variant), strlen(stated_id(variant)), variant,
                  &found);
    }
    if (name_length < length) {
        try_rules(index, &index->by_name, id, name_length, variant, &found);
    }
    size_t prefix_length;
    EACH_ITEM (prefix_length, index->prefix_lengths) {
        if (prefix_length <= length) {
            try_rules(index, &index->by_prefix, id, prefix_length, variant, &found);
        }
    }
    LIST_SORT(found, compare_numbers);
    return found;
}

bool rule_index_may_name(const rule_index *index, const char *case_name) {
    const size_t whole = strlen(case_name);
    bool may = false;
    for (size_t length = 0; !may && length <= whole; length++) {
        may = string_map_find_bytes(&index->stems, case_name, length);
    }
    return may;
}

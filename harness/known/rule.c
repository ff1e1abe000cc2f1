#include "harness/known/rule.h"

#include <fnmatch.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/known/pattern.h"

#define WILDCARDS "*?[\\"

bool known_applies(const json_t *rule, const char *backend_name) {
    const char *glob = text_at(rule, "backend");
    const char *slash = strrchr(backend_name, '/');
    return strcmp(glob, backend_name) == 0 || fnmatch(glob, backend_name, 0) == 0 ||
           (slash && (strcmp(glob, slash + 1) == 0 || fnmatch(glob, slash + 1, 0) == 0));
}

bool known_names(const json_t *rule, const char *id) {
    const char *line = text_at(rule, "id");
    const size_t name_length = strcspn(id, "/");
    if (is_recorded(rule)) {
        return integer_at(rule, "recorded") == 1 ? strcmp(line, id) == 0 : pattern_names(line, id);
    }
    return (strncmp(line, id, name_length) == 0 && !line[name_length]) || strcmp(line, id) == 0 ||
           fnmatch(line, id, 0) == 0;
}

/* These two are faults of a case file and of the list itself, never of a backend. */
bool can_be_known(const char *reason) {
    return strcmp(reason, "known-answer") != 0 && strcmp(reason, "unexpected-pass") != 0;
}

bool known_excuses(const json_t *rule, const char *reason) {
    const json_t *reasons = json_object_get(rule, "fails_as");
    bool listed = json_array_size(reasons) == 0;
    const json_t *allowed;
    EACH_ITEM (allowed, reasons) {
        listed = listed || strcmp(reason, text_of(allowed)) == 0;
    }
    return listed && can_be_known(reason);
}

static void file_under(json_t *table, const char *key, size_t length, size_t number) {
    if (!json_object_getn(table, key, length)) {
        json_object_setn_new_nocheck(table, key, length, json_array());
    }
    json_array_append_new(json_object_getn(table, key, length), json_integer((json_int_t)number));
}

static void note_length(rule_index *index, size_t length) {
    for (size_t i = 0; i < index->length_count; i++) {
        if (index->prefix_lengths[i] == length) {
            return;
        }
    }
    index->prefix_lengths = grow(index->prefix_lengths, index->length_count, sizeof length);
    index->prefix_lengths[index->length_count++] = length;
}

void rule_index_open(rule_index *index, const json_t *rules) {
    *index = (rule_index){rules, json_object(), json_object(), json_object(),
                          .found = allocate(json_array_size(rules), sizeof(size_t))};
    const json_t *rule;
    EACH_ITEM (rule, rules) {
        const char *line = text_at(rule, "id");
        const int64_t recorded = integer_at(rule, "recorded");
        const size_t length = strcspn(line, recorded > 1 ? "/" : recorded == 1 ? "" : WILDCARDS);
        const bool is_glob = recorded <= 0 && line[length];
        const size_t name_length = strcspn(line, "/");
        file_under(is_glob ? index->by_prefix : index->by_name, line, length, rule_at);
        json_object_setn_new_nocheck(index->stems, line,
                                     name_length < length ? name_length : length, json_true());
        if (is_glob) {
            note_length(index, length);
        }
    }
}

void rule_index_close(rule_index *index) {
    json_decref(index->by_name);
    json_decref(index->by_prefix);
    json_decref(index->stems);
    free(index->prefix_lengths);
    free(index->found);
}

static void try_rules(rule_index *index, const json_t *numbers, const char *id) {
    const json_t *number;
    EACH_ITEM (number, numbers) {
        if (known_names(json_array_get(index->rules, json_integer_value(number)), id)) {
            index->found[index->found_count++] = json_integer_value(number);
        }
    }
}

static int compare_numbers(const void *a, const void *b) {
    const size_t x = *(const size_t *)a;
    const size_t y = *(const size_t *)b;
    return (x > y) - (x < y);
}

void rule_index_find(rule_index *index, const char *id) {
    const size_t length = strlen(id);
    const size_t name_length = strcspn(id, "/");
    index->found_count = 0;
    try_rules(index, json_object_get(index->by_name, id), id);
    if (name_length < length) {
        try_rules(index, json_object_getn(index->by_name, id, name_length), id);
    }
    for (size_t i = 0; i < index->length_count; i++) {
        if (index->prefix_lengths[i] <= length) {
            try_rules(index, json_object_getn(index->by_prefix, id, index->prefix_lengths[i]), id);
        }
    }
    qsort(index->found, index->found_count, sizeof *index->found, compare_numbers);
}

bool rule_index_may_name(const rule_index *index, const char *case_name) {
    const size_t whole = strlen(case_name);
    bool may = false;
    for (size_t length = 0; !may && length <= whole; length++) {
        may = json_object_getn(index->stems, case_name, length);
    }
    return may;
}

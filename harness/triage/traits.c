#include "harness/triage/traits.h"

#include <ctype.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "ref/oracle.h"

#define MOST_TRAITS 256
#define NAME_SIZE 96

typedef struct {
    trait_table *table;
    trait_class class;
    char name[NAME_SIZE]; /* Of the key in hand. */
    int count;
    int items[MOST_TRAITS];
} collector;

static int key_number(collector *to, json_t *values) {
    trait_table *table = to->table;
    if (json_object_size(values) == 0) {
        table->keys = grow(table->keys, table->key_count, sizeof *table->keys);
        table->keys[table->key_count] = (trait_key){must(strdup(to->name)), to->class};
        set_integer(values, "", table->key_count++);
    }
    return (int)integer_at(values, "");
}

/* This runs dozens of times for each variant, so a number is looked up by its bytes. */
static void add(collector *to, const char *text, int64_t number) {
    trait_table *table = to->table;
    json_t *values = child(table->index, to->name);
    const char *bytes = text ? text : (const char *)&number;
    const size_t length = text ? strlen(text) + 1 : sizeof number;
    const json_t *found = json_object_getn(values, bytes, length);
    if (!found) {
        table->traits = grow(table->traits, table->count, sizeof *table->traits);
        table->traits[table->count] =
            (trait){key_number(to, values), text ? must(strdup(text)) : NULL, number};
        json_object_setn_new_nocheck(values, bytes, length, json_integer(table->count));
    }
    if (to->count < MOST_TRAITS) {
        to->items[to->count++] = found ? (int)json_integer_value(found) : table->count;
    }
    table->count += !found;
}

/* Replaces the key's name from `at` on, and returns its new length. */
static size_t rename_from(collector *to, size_t at, const char *text) {
    const size_t length = strnlen(text, NAME_SIZE - 1 - at);
    memcpy(to->name + at, text, length);
    to->name[at + length] = '\0';
    return at + length;
}

static size_t rename_index(collector *to, size_t at, size_t index) {
    const char digits[] = {(char)('0' + index / 10), (char)('0' + index % 10), ']', '\0'};
    return rename_from(to, rename_from(to, at, "["), digits + (index < 10));
}

static void add_value(collector *to, const json_t *value) {
    if (json_is_integer(value) || json_is_string(value)) {
        add(to, json_string_value(value), json_integer_value(value));
    } else if (value) {
        char text[2 * NAME_SIZE] = {0};
        FILE *out = must(fmemopen(text, sizeof text - 1, "w"));
        write_setting(out, value);
        fclose(out);
        /* A cut may fall inside a character. */
        for (char *c = text; *c; c++) {
            *c = (char)(isascii(*c) ? *c : '?');
        }
        add(to, text, 0);
    }
}

static void add_tensor(collector *to, size_t stem, const json_t *tensor) {
    static const char *const fields[] = {".dtype", ".layout", ".memory", ".fill"};
    static const struct {
        const char *name;
        int axis;
    } axes[] = {{".shape[-1]", -1},
                {".shape[1]", 1},
                {".shape[0]", 0},
                {".shape[-2]", -2},
                {".shape[-3]", -3}};
    const json_t *shape = json_object_get(tensor, "shape");
    const int rank = (int)json_array_size(shape);
    add(to, "given", 0);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        rename_from(to, stem, fields[i]);
        add_value(to, json_object_get(tensor, fields[i] + 1));
    }
    for (int i = 0; i < COUNT_OF(axes); i++) {
        const int axis = axes[i].axis;
        /* Below rank 5, the third from the end has another name. */
        if (axis != -3 || rank > 4) {
            rename_from(to, stem, axes[i].name);
            add_value(to, json_array_get(shape, axis < 0 ? rank + axis : axis));
        }
    }
    rename_from(to, stem, ".rank");
    add(to, NULL, rank);
    rename_from(to, stem, ".size");
    add(to, NULL, element_count(tensor));
}

static void add_setting(collector *to, const char *key, const json_t *value) {
    static const char *const settings[] = {"dtype", "layout",    "threads",  "memory",
                                           "fill",  "lifecycle", "schedule", "region"};
    const size_t stem = rename_from(to, 0, key);
    const bool inputs = strcmp(key, "inputs") == 0;
    to->class = inputs || strcmp(key, "output") == 0 ? TRAIT_TENSOR : TRAIT_ATTRIBUTE;
    for (int i = 0; i < COUNT_OF(settings); i++) {
        to->class = strcmp(key, settings[i]) == 0 ? TRAIT_SETTING : to->class;
    }
    if (to->class == TRAIT_TENSOR && !inputs) {
        add_tensor(to, stem, value);
    } else if (strcmp(key, "region") == 0) {
        add(to, "given", 0);
    } else if (!inputs) {
        add_value(to, value);
    }
    for (size_t i = 0; i < json_array_size(value) && i < (size_t)REF_MAX_LIST; i++) {
        const size_t item_stem = rename_index(to, stem, i);
        if (!inputs) {
            add_value(to, json_array_get(value, i));
        } else if (json_is_object(json_array_get(value, i))) {
            add_tensor(to, item_stem, json_array_get(value, i));
        }
    }
}

/* An id holds the named extents that are axes of the matrix. */
static void add_named_extents(collector *to, const char *id) {
    to->class = TRAIT_NAMED_EXTENT;
    for (const char *axis = strchr(id, '/'); axis; axis = strchr(axis + 1, ',')) {
        const size_t length = strcspn(axis + 1, "=,");
        if (isupper((unsigned char)axis[1]) && axis[1 + length] == '=' && length < NAME_SIZE) {
            char *end = NULL;
            const int64_t number = strtoll(axis + 2 + length, &end, 10);
            rename_from(to, 0, axis + 1);
            to->name[length] = '\0';
            if (!*end || *end == ',') {
                add(to, NULL, number);
            }
        }
    }
}

trait_list traits_of(trait_table *table, const json_t *record) {
    collector to = {.table = table};
    table->index = table->index ? table->index : json_object();
    const char *key;
    const json_t *value;
    json_object_foreach (json_object_get(record, "settings"), key, value) {
        add_setting(&to, key, value);
    }
    add_named_extents(&to, text_at(record, "id"));
    const trait_list list = {to.count, allocate(to.count, sizeof(int))};
    memcpy(list.items, to.items, to.count * sizeof(int));
    return list;
}

int trait_under(const trait_table *table, const trait_list *list, int key) {
    for (int i = 0; i < list->count; i++) {
        if (table->traits[list->items[i]].key == key) {
            return list->items[i];
        }
    }
    return -1;
}

void trait_table_free(trait_table *table) {
    for (int i = 0; i < table->key_count; i++) {
        free(table->keys[i].name);
    }
    for (int i = 0; i < table->count; i++) {
        free(table->traits[i].text);
    }
    free(table->keys);
    free(table->traits);
    json_decref(table->index);
}

#include "harness/triage/traits.h"

#include <ctype.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "ref/oracle.h"

#define MOST_TRAITS 256
#define NAME_SIZE 96

typedef struct {
    memory_pool *pool;
    trait_table *table;
    trait_class class;
    char name[NAME_SIZE]; /* Of the current key. */
    int count;
    int items[MOST_TRAITS];
} collector;

typedef struct {
    int key;
    string_map by_value; /* Of int: the trait's number. */
} key_traits;

static key_traits *current_key(collector *to) {
    trait_table *table = to->table;
    key_traits *found = string_map_add(to->pool, &table->by_name, to->name, sizeof *found);
    if (table->by_name.count > table->key_count) {
        table->keys = pool_grow(to->pool, table->keys, table->key_count, sizeof *table->keys);
        table->keys[table->key_count] = (trait_key){pool_text(to->pool, to->name), to->class};
        found->key = table->key_count++;
    }
    return found;
}

/* This runs dozens of times for each variant, so a number is looked up by its bytes. */
static void add(collector *to, const char *text, int64_t number) {
    trait_table *table = to->table;
    key_traits *of_key = current_key(to);
    const int64_t count_before = of_key->by_value.count;
    int *found = string_map_add_bytes(to->pool, &of_key->by_value, text ? text : (char *)&number,
                                      text ? strlen(text) + 1 : sizeof number, sizeof *found);
    if (of_key->by_value.count > count_before) {
        table->traits = pool_grow(to->pool, table->traits, table->count, sizeof *table->traits);
        table->traits[table->count] =
            (trait){of_key->key, text ? pool_text(to->pool, text) : NULL, number};
        *found = table->count++;
    }
    if (to->count < MOST_TRAITS) {
        to->items[to->count++] = *found;
    }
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

static void add_value(collector *to, any_value value) {
    if (value.kind == ANY_INTEGER) {
        add(to, NULL, value.integer);
    } else if (value.kind == ANY_TEXT) {
        add(to, value.text, 0);
    } else if (value.kind != ANY_ABSENT) {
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

static any_value word_if_any(const char *word) {
    return *word ? any_text(word) : (any_value){0};
}

/* Under the key's name up to `stem`, and then `name`. */
static void add_named(collector *to, size_t stem, const char *name, any_value value) {
    rename_from(to, stem, name);
    add_value(to, value);
}

static void add_tensor(collector *to, size_t stem, const tensor_settings *tensor) {
    static const struct {
        const char *name;
        int axis;
    } axes[] = {{".shape[-1]", -1},
                {".shape[1]", 1},
                {".shape[0]", 0},
                {".shape[-2]", -2},
                {".shape[-3]", -3}};
    const int64_t rank = tensor->shape.count;
    add(to, "given", 0);
    add_named(to, stem, ".dtype", word_if_any(tensor->dtype));
    add_named(to, stem, ".layout", word_if_any(tensor->layout));
    add_named(to, stem, ".memory", tensor->memory);
    add_named(to, stem, ".fill", tensor->fill);
    add_named(to, stem, ".scale_dtype", word_if_any(tensor->scale_dtype));
    add_named(to, stem, ".offset", word_if_any(tensor->offset));
    add_named(to, stem, ".block_size",
              tensor->block_size > 0 ? any_integer(tensor->block_size) : (any_value){0});
    for (int i = 0; i < COUNT_OF(axes); i++) {
        const int64_t axis = axes[i].axis < 0 ? rank + axes[i].axis : axes[i].axis;
        /* Below rank 5, the third from the end has another name. */
        if (axis >= 0 && axis < rank && (axes[i].axis != -3 || rank > 4)) {
            add_named(to, stem, axes[i].name, any_integer(tensor->shape.items[axis]));
        }
    }
    add_named(to, stem, ".rank", any_integer(rank));
    add_named(to, stem, ".size", any_integer(element_count(tensor)));
}

static void add_tensors(collector *to, const variant_settings *settings) {
    to->class = TRAIT_TENSOR;
    const size_t stem = rename_from(to, 0, "inputs");
    for (int64_t i = 0; i < settings->inputs.count && i < REF_MAX_INPUTS; i++) {
        if (settings->inputs.items[i]) {
            add_tensor(to, rename_index(to, stem, i), settings->inputs.items[i]);
        }
    }
    add_tensor(to, rename_from(to, 0, "output"), output_of(settings, 0));
    const size_t outputs = rename_from(to, 0, "outputs");
    for (int64_t i = 1; i < settings->outputs.count && i < REF_MAX_OUTPUTS; i++) {
        if (settings->outputs.items[i]) {
            add_tensor(to, rename_index(to, outputs, i), settings->outputs.items[i]);
        }
    }
}

static void add_settings(collector *to, const variant_settings *settings) {
    to->class = TRAIT_SETTING;
    add_named(to, 0, "dtype", word_if_any(settings->dtype));
    add_named(to, 0, "layout", word_if_any(settings->layout));
    add_named(to, 0, "threads", any_integer(settings->threads));
    add_named(to, 0, "memory", settings->memory);
    add_named(to, 0, "fill", settings->fill);
    add_named(to, 0, "lifecycle", word_if_any(settings->lifecycle));
    add_named(to, 0, "schedule", word_if_any(settings->schedule));
    add_named(to, 0, "region", word_if_any(settings->region ? "given" : ""));
}

static void add_attributes(collector *to, value_list attributes) {
    to->class = TRAIT_ATTRIBUTE;
    any_value attribute;
    EACH_ITEM (attribute, attributes) {
        const size_t stem = rename_from(to, 0, attribute.key);
        const value_list items = items_of(attribute);
        add_value(to, attribute);
        for (int64_t i = 0; i < items.count && i < (int64_t)REF_MAX_LIST; i++) {
            rename_index(to, stem, i);
            add_value(to, items.items[i]);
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

trait_list traits_of(memory_pool *pool, trait_table *table, const result_record *record) {
    collector to = {.pool = pool, .table = table};
    add_tensors(&to, &record->settings);
    add_settings(&to, &record->settings);
    add_attributes(&to, record->settings.attributes);
    add_named_extents(&to, record->id);
    return (trait_list){to.count, pool_copy(pool, to.items, to.count * sizeof(int))};
}

int trait_key_named(const trait_table *table, const char *name) {
    const key_traits *found = string_map_find(&table->by_name, name);
    return found ? found->key : -1;
}

int trait_under(const trait_table *table, const trait_list *list, int key) {
    for (int i = 0; i < list->count; i++) {
        if (table->traits[list->items[i]].key == key) {
            return list->items[i];
        }
    }
    return -1;
}

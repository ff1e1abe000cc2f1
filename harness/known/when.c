#include "harness/known/when.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/casefile/keys.h"
#include "harness/casefile/values.h"

static const char *const tensor_keys[] = {"shape",  "rank", "dtype", "layout",
                                          "memory", "fill", NULL};
static const char *const border_keys[] = {"left", "right", "top", "bottom", NULL};
static const char *const range_keys[] = {"min", "max", NULL};
static const char *const region_keys[] = {"start", "shape", NULL};
static const char *const truth_words[] = {"false", "true", NULL};

/* What a key's value may be besides a list. A key that is not here takes numbers. */
typedef struct {
    const char *key;
    const char *const *words;
    const char *const *keys; /* Of a mapping. */
} vocabulary;

static const vocabulary vocabularies[] = {
    {"dtype", ref_dtype_names, NULL},      {"layout", layout_words, NULL},
    {"memory", memory_words, border_keys}, {"fill", fill_words, range_keys},
    {"lifecycle", lifecycle_words, NULL},  {"schedule", schedule_words, NULL},
    {"inputs", NULL, tensor_keys},         {"output", NULL, tensor_keys},
    {"region", NULL, region_keys}};

static vocabulary vocabulary_of(const char *key) {
    for (int i = 0; i < COUNT_OF(vocabularies); i++) {
        if (strcmp(key, vocabularies[i].key) == 0) {
            return vocabularies[i];
        }
    }
    return (vocabulary){.key = key};
}

/* Operators may share an attribute's name and not its words, so this prefers one that has `word`.
 */
static const char *const *attribute_words(const char *key, const char *word) {
    const char *const *words = NULL;
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        const ref_attribute_spec *spec = ref_attribute_named(*op, key);
        if (spec && spec->words && (!words || find_choice(words, word) < 0)) {
            words = spec->words;
        }
    }
    return words;
}

static json_t *read_choice(const char *key, const node *value, const char *const *words,
                           diagnostics *log) {
    const int found = find_choice(words, value->text);
    if (found < 0) {
        complain_unknown(log, value->at, key, value->text, words);
    }
    return json_string(found < 0 ? "" : words[found]);
}

static json_t *read_scalar(const char *key, const node *value, diagnostics *log) {
    if (strcmp(key, "op") == 0) {
        const char **names = operator_names();
        json_t *name = read_choice("operator", value, names, log);
        free(names);
        return name;
    }
    const vocabulary allowed = vocabulary_of(key);
    const char *const *words = allowed.words ? allowed.words : attribute_words(key, value->text);
    if (words) {
        return read_choice(key, value, words, log);
    }
    const int truth = find_word(truth_words, value->text);
    int64_t first = 0;
    int64_t last = 0;
    double number;
    if (allowed.keys) {
        complain(log, value->at, "%s takes a mapping here, as in {shape: [1, 2..9]}", key);
    } else if (truth < 0 && !parse_real(value->text, &number) &&
               !(read_range(value, &first, &last) && first <= last)) {
        complain(log, value->at, "%s takes a number, or a range such as 2..64", key);
    }
    return json_string(truth < 0 ? value->text : truth ? "1" : "0");
}

static json_t *read_value(const char *key, const node *value, diagnostics *log) {
    if (value->kind == NODE_NULL || value->kind == NODE_SCALAR) {
        return value->kind == NODE_NULL ? json_null() : read_scalar(key, value, log);
    }
    if (value->kind == NODE_LIST) {
        json_t *list = json_array();
        for (int64_t i = 0; i < value->count; i++) {
            json_array_append_new(list, read_value(key, value->items[i], log));
        }
        return list;
    }
    const char *const *keys = vocabulary_of(key).keys;
    json_t *map = json_object();
    if (!keys) {
        complain(log, value->at, "%s takes no mapping", key);
    } else if (map_check_keys(value, keys, log)) {
        for (int64_t pair = 0; pair < value->count; pair++) {
            const char *inner = map_key(value, pair)->text;
            set_field(map, inner, read_value(inner, map_value(value, pair), log));
        }
    }
    return map;
}

json_t *read_when(const node *when, diagnostics *log) {
    json_t *conditions = json_object();
    if (when->kind != NODE_MAP || when->count == 0) {
        complain(log, when->at, "when is a mapping of settings, as in {op: Conv, layout: nhwc}");
        return conditions;
    }
    for (int64_t pair = 0; pair < when->count; pair++) {
        const node *key = map_key(when, pair);
        const node *value = map_value(when, pair);
        key_kind kind;
        if (!find_key_kind(key->text, &kind)) {
            const char **names = key_names();
            complain_unknown(log, key->at, "key", key->text, names);
            free(names);
        } else if (kind == KEY_SEED || kind == KEY_TIMEOUT) {
            complain(log, key->at, "an entry cannot match on %s", key->text);
        } else if (value->kind == NODE_NULL && !*value->text) {
            complain(log, key->at, "'%s' has no value", key->text);
        } else {
            set_field(conditions, key->text, read_value(key->text, value, log));
        }
    }
    return conditions;
}

static bool scalar_matches(const char *wanted, const json_t *actual) {
    double number = json_number_value(actual);
    double stated;
    int64_t first;
    int64_t last;
    /* A number that is not finite is text. */
    if (json_is_string(actual) && strcmp(wanted, text_of(actual)) == 0) {
        return true;
    }
    if (!json_is_number(actual) && !parse_real(text_of(actual), &number)) {
        return false;
    }
    if (read_range(&(node){.kind = NODE_SCALAR, .text = (char *)wanted}, &first, &last)) {
        return number >= (double)first && number <= (double)last;
    }
    /* Attributes are f32, and stored results have only the digits for that. */
    return parse_real(wanted, &stated) &&
           (json_is_integer(actual) ? stated == number : (float)stated == (float)number);
}

static bool matches(const json_t *wanted, const json_t *actual, const json_t *settings);

static bool mapping_matches(const json_t *wanted, const json_t *actual, const json_t *settings) {
    bool all = json_is_object(actual);
    const char *key;
    const json_t *value;
    json_object_foreach ((json_t *)wanted, key, value) {
        const json_t *own = json_object_get(actual, key);
        json_t *rank = json_integer((json_int_t)json_array_size(json_object_get(actual, "shape")));
        /* A tensor that states no layout, memory or fill has the variant's. */
        const json_t *found = strcmp(key, "rank") == 0 ? rank
                              : own                    ? own
                                                       : json_object_get(settings, key);
        all = all && matches(value, found, settings);
        json_decref(rank);
    }
    return all;
}

/* A list stands for a list, item by item, or for a choice. Trailing inputs may be left out. */
static bool list_matches(const json_t *wanted, const json_t *actual, const json_t *settings) {
    bool all = actual == json_object_get(settings, "inputs") ||
               (json_is_array(actual) && json_array_size(actual) == json_array_size(wanted));
    bool any = false;
    const json_t *item;
    EACH_ITEM (item, wanted) {
        all = all && matches(item, json_array_get(actual, item_at), settings);
        any = any || matches(item, actual, settings);
    }
    return all || any;
}

static bool matches(const json_t *wanted, const json_t *actual, const json_t *settings) {
    return json_is_array(wanted)    ? list_matches(wanted, actual, settings)
           : json_is_object(wanted) ? mapping_matches(wanted, actual, settings)
           : json_is_string(wanted) ? scalar_matches(text_of(wanted), actual)
                                    : !actual || json_is_null(actual);
}

/* NULL unless the named extent is an axis of the matrix. */
static json_t *extent_in(const char *id, const char *name) {
    const size_t length = strlen(name);
    for (const char *axis = strchr(id, '/'); axis; axis = strchr(axis + 1, ',')) {
        if (strncmp(axis + 1, name, length) == 0 && axis[1 + length] == '=') {
            return json_stringn(axis + 2 + length, strcspn(axis + 2 + length, ","));
        }
    }
    return NULL;
}

bool when_holds(const json_t *when, const json_t *variant) {
    const json_t *settings = json_object_get(variant, "settings");
    bool all = true;
    const char *key;
    const json_t *wanted;
    json_object_foreach ((json_t *)when, key, wanted) {
        json_t *extent =
            isupper((unsigned char)*key) ? extent_in(text_at(variant, "id"), key) : NULL;
        const json_t *stated = json_object_get(strcmp(key, "op") == 0 ? variant : settings, key);
        all = all && matches(wanted, extent ? extent : stated, settings);
        json_decref(extent);
    }
    return all;
}

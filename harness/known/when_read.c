/* Checks a `when`, and brings its words into their usual spelling. */
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/casefile/keys.h"
#include "harness/casefile/values.h"
#include "harness/known/when.h"

static const char *const tensor_keys[] = {"shape", "rank",       "dtype",       "layout", "memory",
                                          "fill",  "block_size", "scale_dtype", "offset", NULL};
static const char *const offset_words[] = {"random", "stated", NULL};
static const char *const border_keys[] = {"left", "right", "top", "bottom", NULL};
static const char *const range_keys[] = {"min", "max", NULL};
static const char *const region_keys[] = {"start", "shape", NULL};
static const char *const truth_words[] = {"false", "true", NULL};

/* What a key's value may be besides a list. A key that is not here takes numbers. */
typedef struct {
    const char *key;
    const char *const *words;
    const char *const *keys; /* Of a mapping. */
} allowed_values;

static const allowed_values allowed_by_key[] = {
    {"dtype", ref_dtype_names, NULL},      {"layout", layout_words, NULL},
    {"memory", memory_words, border_keys}, {"fill", fill_words, range_keys},
    {"lifecycle", lifecycle_words, NULL},  {"schedule", schedule_words, NULL},
    {"inputs", NULL, tensor_keys},         {"output", NULL, tensor_keys},
    {"outputs", NULL, tensor_keys},        {"scale_dtype", ref_scale_dtype_names, NULL},
    {"offset", offset_words, NULL},        {"region", NULL, region_keys}};

static allowed_values allowed_for(const char *key) {
    for (int i = 0; i < COUNT_OF(allowed_by_key); i++) {
        if (strcmp(key, allowed_by_key[i].key) == 0) {
            return allowed_by_key[i];
        }
    }
    return (allowed_values){.key = key};
}

/* The attribute of a step is written as in "then1.alpha". */
static const char *without_step(const char *key) {
    int length = 0;
    sscanf(key, "then%*1[1-8].%n", &length);
    return key + length;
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

static const char *read_choice(const char *key, const node *value, const char *const *words,
                               diagnostics *log) {
    const int found = find_choice(words, value->text);
    if (found < 0) {
        complain_unknown(log, value->at, key, value->text, words);
    }
    return found < 0 ? "" : words[found];
}

static const char *read_scalar(const char *key, const node *value, diagnostics *log) {
    if (strcmp(key, "op") == 0 && find_operator(value->text)) {
        return find_operator(value->text)->name;
    }
    if (strcmp(key, "op") == 0) {
        const char **names = operator_names();
        const char *name = read_choice("operator", value, names, log);
        free(names);
        return name;
    }
    const allowed_values allowed = allowed_for(key);
    const char *const *words =
        allowed.words ? allowed.words : attribute_words(without_step(key), value->text);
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
    return truth < 0 ? value->text : truth ? "1" : "0";
}

static any_value read_value(memory_pool *pool, const char *key, const node *value,
                            diagnostics *log) {
    if (value->kind == NODE_NULL) {
        return (any_value){.kind = ANY_NULL};
    }
    if (value->kind == NODE_SCALAR) {
        return any_text(pool_text(pool, read_scalar(key, value, log)));
    }
    if (value->kind == NODE_LIST) {
        any_value list = {.kind = ANY_LIST};
        for (int64_t i = 0; i < value->count; i++) {
            LIST_APPEND(pool, list.children, read_value(pool, key, value->items[i], log));
        }
        return list;
    }
    const char *const *keys = allowed_for(key).keys;
    any_value map = {.kind = ANY_MAPPING};
    if (!keys) {
        complain(log, value->at, "%s takes no mapping", key);
    } else if (map_check_keys(value, keys, log)) {
        for (int64_t pair = 0; pair < value->count; pair++) {
            const char *inner = map_key(value, pair)->text;
            add_member(pool, &map.children, pool_text(pool, inner),
                       read_value(pool, inner, map_value(value, pair), log));
        }
    }
    return map;
}

any_value read_when(memory_pool *pool, const node *when, diagnostics *log) {
    any_value conditions = {.kind = ANY_MAPPING};
    if (when->kind != NODE_MAP || when->count == 0) {
        complain(log, when->at, "when is a mapping of settings, as in {op: Conv, layout: nhwc}");
        return conditions;
    }
    for (int64_t pair = 0; pair < when->count; pair++) {
        const node *key = map_key(when, pair);
        const node *value = map_value(when, pair);
        key_kind kind;
        if (!find_key_kind(without_step(key->text), &kind)) {
            const char **names = key_names();
            complain_unknown(log, key->at, "key", key->text, names);
            free(names);
        } else if (kind == KEY_THEN) {
            complain(log, key->at, "an entry names steps in op, as in {op: MatMul+Add}");
        } else if (kind == KEY_SEED || kind == KEY_TIMEOUT) {
            complain(log, key->at, "an entry cannot match on %s", key->text);
        } else if (value->kind == NODE_NULL && !*value->text) {
            complain(log, key->at, "'%s' has no value", key->text);
        } else {
            add_member(pool, &conditions.children, pool_text(pool, key->text),
                       read_value(pool, key->text, value, log));
        }
    }
    return conditions;
}

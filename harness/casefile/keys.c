#include "harness/casefile/keys.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/problem/onnx_names.h"

const char *const setting_words[] = {
    "op",     "inputs",  "output", "outputs",   "then",     "dtype",  "fill",    "seed",
    "layout", "threads", "memory", "lifecycle", "schedule", "region", "timeout", NULL};

static const char *const frame_words[] = {"name",    "about",  "link",  "tags", "invalid",
                                          "exclude", "matrix", "cover", NULL};

static int find_exactly(const char *const *words, const char *word) {
    const int found = find_word(words, word);
    return found >= 0 && strcmp(words[found], word) == 0 ? found : -1;
}

static bool is_attribute(const char *key) {
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        if (ref_attribute_named(*op, key)) {
            return true;
        }
    }
    return false;
}

static bool is_extent_name(const char *key) {
    const char *end = key;
    while (isalnum((unsigned char)*end) || *end == '_') {
        end++;
    }
    /* "Threads" is a slip, not an extent. "Outputs" may well be a layer's width. */
    const int setting = find_word(setting_words, key);
    return isupper((unsigned char)*key) && !*end &&
           (setting < 0 || setting == KEY_OUTPUTS || setting == KEY_THEN) &&
           find_word(frame_words, key) < 0;
}

bool is_frame_key(const char *key) {
    return find_exactly(frame_words, key) >= 0;
}

bool find_key_kind(const char *key, key_kind *kind) {
    const int setting = find_exactly(setting_words, key);
    *kind = setting >= 0 ? (key_kind)setting : is_extent_name(key) ? KEY_EXTENT : KEY_ATTRIBUTE;
    return *kind != KEY_ATTRIBUTE || is_attribute(key);
}

const char **key_names(void) {
    const char **names = NULL;
    size_t count = 0;
    const char *const *lists[] = {setting_words, frame_words};
    for (int list = 0; list < COUNT_OF(lists); list++) {
        for (const char *const *word = lists[list]; *word; word++) {
            names = grow(names, count, sizeof *names);
            names[count++] = *word;
        }
    }
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        for (const ref_attribute_spec *const *spec = (*op)->attributes; spec && *spec; spec++) {
            names = grow(names, count, sizeof *names);
            names[count++] = (*spec)->name;
        }
    }
    names = grow(names, count, sizeof *names);
    names[count] = NULL;
    return names;
}

/* Takes `choices`. `map` is where the word must stay unique, or NULL. */
static void mend(node *word, const char *what, const char **choices, const node *map,
                 diagnostics *log) {
    const char *meant = is_news(log, word->at) ? nearest_word(word->text, choices) : NULL;
    complain_unknown(log, word->at, what, word->text, choices);
    if (meant && !(map && map_get(map, meant))) {
        free(word->text);
        word->text = must(strdup(meant));
    }
    free(choices);
}

bool complain_of_operator(const node *name, diagnostics *log) {
    char *why = explain_missing_operator(name->text);
    const char **names = operator_names();
    if (why) {
        complain(log, name->at, "unknown operator '%s'; %s", name->text, why);
    } else {
        complain_unknown(log, name->at, "operator", name->text, names);
    }
    free(names);
    free(why);
    return false;
}

static void mend_operator(node *name, diagnostics *log) {
    if (name->kind != NODE_SCALAR || find_single_operator(name->text)) {
        return;
    }
    char *why = explain_missing_operator(name->text);
    if (why) {
        complain_of_operator(name, log);
    } else if (find_operator(name->text)) {
        complain(log, name->at,
                 "op is one operator; its steps go under then, as in then: [{op: Relu}]");
    } else {
        mend(name, "operator", operator_names(), NULL, log);
    }
    free(why);
}

static void mend_mapping(const node *map, diagnostics *log) {
    for (int64_t pair = 0; pair < map->count; pair++) {
        node *key = map->items[2 * pair];
        node *value = map->items[2 * pair + 1];
        key_kind kind;
        if (!is_frame_key(key->text) && !find_key_kind(key->text, &kind)) {
            mend(key, "key", key_names(), map, log);
        }
        if (strcmp(key->text, setting_words[KEY_OP]) == 0) {
            mend_operator(value, log);
            for (int64_t i = 0; value->kind == NODE_LIST && i < value->count; i++) {
                mend_operator(value->items[i], log);
            }
        }
    }
}

void mend_spelling(const node *map, diagnostics *log) {
    mend_mapping(map, log);
    const node *matrix = map_get(map, "matrix");
    if (matrix && matrix->kind == NODE_MAP) {
        mend_mapping(matrix, log);
    }
}

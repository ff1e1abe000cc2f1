#include "harness/casefile/label.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/casefile/values.h"

typedef struct {
    label out;
    size_t length; /* Of the whole text, which may not fit. */
    uint64_t hash;
} writer;

static void emit(writer *to, const char *text) {
    to->hash = hash_text(to->hash, text);
    for (; *text; text++) {
        if (*text != ' ' && to->length++ < LABEL_SIZE - 1) {
            /* A product's star would be a wildcard in a filter. */
            const bool plain = isalnum((unsigned char)*text) || strchr("_-+.:", *text);
            to->out.text[to->length - 1] = (char)(plain ? *text : *text == '*' ? '.' : '_');
        }
    }
}

static const char *spelling_among(const char *const *words, const char *text) {
    const int found = words ? find_choice(words, text) : -1;
    return found < 0 ? NULL : words[found];
}

static const char *usual_spelling(const char *key, const char *text) {
    static const struct {
        const char *key;
        const char *const *words;
    } vocabularies[] = {{"dtype", ref_dtype_names},     {"layout", layout_words},
                        {"fill", fill_words},           {"memory", memory_words},
                        {"lifecycle", lifecycle_words}, {"schedule", schedule_words}};
    if (strcmp(key, "op") == 0) {
        return find_operator(text) ? find_operator(text)->name : text;
    }
    for (int i = 0; i < COUNT_OF(vocabularies); i++) {
        if (strcmp(key, vocabularies[i].key) == 0) {
            const char *word = spelling_among(vocabularies[i].words, text);
            return word ? word : text;
        }
    }
    if (strcasecmp(text, "true") == 0 || strcasecmp(text, "false") == 0) {
        return tolower(*text) == 't' ? "1" : "0";
    }
    for (const ref_operator *const *op = ref_operators; *op; op++) {
        const ref_attribute_spec *spec = ref_attribute_named(*op, key);
        if (spec && spelling_among(spec->words, text)) {
            return spelling_among(spec->words, text);
        }
    }
    return text;
}

static void emit_scalar(writer *to, const char *key, const char *text) {
    char digits[32];
    double number;
    char *end = NULL;
    const long long whole = strtoll(text, &end, 10);
    if (end != text && !*end) {
        snprintf(digits, sizeof digits, "%lld", whole);
    } else if (parse_real(text, &number)) {
        snprintf(digits, sizeof digits, "%.15g", number);
    } else {
        emit(to, usual_spelling(key, text));
        return;
    }
    emit(to, digits);
}

static void emit_node(writer *to, const char *key, const node *value) {
    if (value->kind == NODE_SCALAR) {
        emit_scalar(to, key, value->text);
    } else if (value->count == 0) {
        emit(to, value->kind == NODE_NULL ? "null" : "empty");
    }
    for (int64_t i = 0; i < value->count; i++) {
        if (value->kind == NODE_LIST) {
            emit(to, i == 0 ? "" : value->height > 1 ? "_" : "x");
            emit_node(to, key, value->items[i]);
        } else {
            emit(to, i == 0 ? "" : "+");
            emit(to, map_key(value, i)->text);
            emit(to, ":");
            emit_node(to, map_key(value, i)->text, map_value(value, i));
        }
    }
}

label label_of(const char *key, const node *value) {
    writer to = {0};
    emit_node(&to, key, value);
    if (to.length >= LABEL_SIZE) {
        snprintf(to.out.text, LABEL_SIZE, "h%012" PRIx64, to.hash >> 16);
    }
    return to.out;
}

#include "harness/triage/processor_rule.h"

#include <limits.h>
#include <string.h>

#include "harness/os/cpu_features.h"

/* No kernel is chosen by these alone, so they explain only what nothing else does. */
#define MINOR_FEATURES "lse rdm sve2p1"

typedef struct {
    const char *word, *name;
} extension;

static const extension extensions[] = {
    {"sve", "SVE"}, {"sme", "SME"}, {"sve2", "SVE2"}, {"sme2", "SME2"}};
enum { WITH_LENGTHS = 2, EXTENSION_COUNT = sizeof extensions / sizeof *extensions };

static int64_t count_with(backend_list all, const char *word, size_t length) {
    int64_t count = 0;
    const backend_info *one;
    EACH_ITEM (one, all) {
        count += has_feature(one->cpu_features, word, length);
    }
    return count;
}

static const char *name_of(memory_pool *pool, const char *word, size_t length) {
    for (int i = 0; i < EXTENSION_COUNT; i++) {
        if (has_feature(extensions[i].word, word, length)) {
            return extensions[i].name;
        }
    }
    return pool_text_part(pool, word, length);
}

static const char *joined(memory_pool *pool, const char *start, text_list words, const char *last) {
    const char *word;
    EACH_ITEM (word, words) {
        const char *before = word_at == 0 ? " " : word_at + 1 == words.count ? last : ", ";
        start = pool_format(pool, "%s%s%s", start, before, word);
    }
    return words.count > 0 ? start : NULL;
}

static bool is_length(const char *word, size_t length) {
    return length > strlen("sve2") && strspn(word + 3, "0123456789") == length - 3 &&
           (strncmp(word, "sve", 3) == 0 || strncmp(word, "sme", 3) == 0);
}

/* What all of `these` have, and none of `those`. */
static text_list features_apart(memory_pool *pool, backend_list these, backend_list those) {
    text_list major = {0};
    text_list minor = {0};
    const char *word = these.items[0]->cpu_features;
    for (size_t length; (length = next_feature(&word)); word += length) {
        if (!is_length(word, length) && count_with(these, word, length) == these.count &&
            count_with(those, word, length) == 0) {
            text_list_add_once(pool, has_feature(MINOR_FEATURES, word, length) ? &minor : &major,
                               name_of(pool, word, length));
        }
    }
    return major.count > 0 ? major : minor;
}

/* Among those that have the extension. */
typedef struct {
    int least, most;
} length_range;

static length_range lengths_of(backend_list all, const char *word) {
    length_range range = {INT_MAX, 0};
    const backend_info *one;
    EACH_ITEM (one, all) {
        const int bits = vector_bits(one->cpu_features, word);
        range.least = bits > 0 && bits < range.least ? bits : range.least;
        range.most = bits > range.most ? bits : range.most;
    }
    return range;
}

static bool has_length(backend_list all, const char *word, int bits) {
    bool found = false;
    const backend_info *one;
    EACH_ITEM (one, all) {
        found = found || vector_bits(one->cpu_features, word) == bits;
    }
    return found;
}

static const char *length_rule(memory_pool *pool, const extension *of, backend_list failing,
                               backend_list passing) {
    const length_range bad = lengths_of(failing, of->word);
    const length_range good = lengths_of(passing, of->word);
    if (has_length(failing, of->word, 0) || good.most == 0) {
        return NULL;
    }
    const struct {
        const char *relation;
        int bits;
        bool holds;
    } rules[] = {
        {"above", good.most, bad.least > good.most},
        {"below", good.least, bad.most < good.least},
        {"at", bad.least, bad.least == bad.most && !has_length(passing, of->word, bad.least)},
        {"at other than", good.least,
         good.least == good.most && !has_length(failing, of->word, good.least)}};
    for (size_t i = 0; i < sizeof rules / sizeof *rules; i++) {
        if (rules[i].holds) {
            return pool_format(pool, "only with %s %s %d bits", of->name, rules[i].relation,
                               rules[i].bits);
        }
    }
    return NULL;
}

static text_list names_of(memory_pool *pool, backend_list all) {
    text_list names = {0};
    const backend_info *one;
    EACH_ITEM (one, all) {
        text_list_add_once(pool, &names, *one->cpu ? one->cpu : one->name);
    }
    return names;
}

const char *processor_rule_text(memory_pool *pool, backend_list failing, backend_list passing) {
    const char *text = joined(pool, "only with", features_apart(pool, failing, passing), " and ");
    for (int i = 0; !text && i < WITH_LENGTHS; i++) {
        text = length_rule(pool, &extensions[i], failing, passing);
    }
    /* NOLINTNEXTLINE(readability-suspicious-call-argument): the other way round is the point. */
    text =
        text ? text : joined(pool, "only without", features_apart(pool, passing, failing), " or ");
    return text ? text : joined(pool, "only on", names_of(pool, failing), " and ");
}

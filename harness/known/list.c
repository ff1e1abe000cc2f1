#include "harness/known/list.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/casefile/check.h"
#include "harness/casefile/matrix.h"
#include "harness/known/rule_index.h"
#include "harness/known/when.h"

static const char *const entry_keys[] = {"backend", "id",       "when",  "recorded", "reason",
                                         "link",    "fails_as", "flaky", NULL};
static const char *const required_keys[] = {"backend", "reason"};
static const char *const truth_words[] = {"false", "true", NULL};

/* A key that takes a list also takes one word. */
static int64_t word_count(const node *words) {
    return !words ? 0 : words->kind == NODE_LIST ? words->count : 1;
}

static const node *word_at(const node *words, int64_t i) {
    return words->kind == NODE_LIST ? words->items[i] : words;
}

static bool is_text(const node *value, const char *key, diagnostics *log) {
    return (value->kind == NODE_SCALAR && *value->text) ||
           complain(log, value->at, "%s is text that is not empty", key);
}

static bool check_words(const node *entry, const char *key, const char *const *choices,
                        diagnostics *log) {
    const node *words = map_get(entry, key);
    bool ok = !words || word_count(words) > 0 || complain(log, words->at, "%s is empty", key);
    for (int64_t i = 0; i < word_count(words); i++) {
        const node *word = word_at(words, i);
        ok = is_text(word, key, log) &&
             (!choices || find_word(choices, word->text) >= 0 ||
              complain_unknown(log, word->at, "value", word->text, choices)) &&
             ok;
    }
    return ok;
}

static bool check_recorded(const node *entry, diagnostics *log) {
    const node *recorded = map_get(entry, "recorded");
    const bool selects = map_get(entry, "id") || map_get(entry, "when");
    if (!recorded) {
        return selects || complain(log, entry->at, "the entry has no 'id' and no 'when'");
    }
    if (selects || map_get(entry, "fails_as")) {
        return complain(log, entry->at, "an entry with 'recorded' has no id, when or fails_as");
    }
    if (recorded->kind != NODE_MAP || recorded->count == 0) {
        return complain(log, recorded->at, "recorded maps a reason, such as mismatch, to variants");
    }
    bool ok = map_check_keys(recorded, reason_words, log);
    for (int64_t pair = 0; pair < recorded->count; pair++) {
        ok = check_words(recorded, map_key(recorded, pair)->text, NULL, log) && ok;
    }
    return ok;
}

static bool check_entry(const node *entry, diagnostics *log) {
    if (entry->kind != NODE_MAP) {
        return complain(log, entry->at, "an entry is a mapping of backend, id and reason");
    }
    bool ok = map_check_keys(entry, entry_keys, log);
    for (int i = 0; ok && i < COUNT_OF(required_keys); i++) {
        ok = map_get(entry, required_keys[i]) ||
             complain(log, entry->at, "the entry has no '%s'", required_keys[i]);
    }
    ok = ok && check_recorded(entry, log);
    static const char *const text_keys[] = {"reason", "link", "flaky"};
    for (int i = 0; i < COUNT_OF(text_keys); i++) {
        const node *value = map_get(entry, text_keys[i]);
        ok = (!value || is_text(value, text_keys[i], log)) && ok;
    }
    ok = check_words(entry, "backend", NULL, log) && ok;
    ok = check_words(entry, "id", NULL, log) && ok;
    ok = check_words(entry, "flaky", truth_words, log) && ok;
    return check_words(entry, "fails_as", reason_words, log) && ok;
}

/* What the rules of an entry share. */
static known_rule common_part(memory_pool *pool, const node *entry, diagnostics *log) {
    const node *reasons = map_get(entry, "fails_as");
    const node *link = map_get(entry, "link");
    const node *flaky = map_get(entry, "flaky");
    const node *when = map_get(entry, "when");
    const char *reason = map_get(entry, "reason")->text;
    size_t length = strlen(reason);
    while (length > 1 && reason[length - 1] == '\n') {
        length--;
    }
    known_rule common = {.reason = pool_text_part(pool, reason, length),
                         .link = link ? pool_text(pool, link->text) : "",
                         .flaky = flaky && find_word(truth_words, flaky->text),
                         .when = when ? read_when(pool, when, log) : (any_value){0},
                         .entry = entry->at.line};
    for (int64_t i = 0; i < word_count(reasons); i++) {
        const int word = find_word(reason_words, word_at(reasons, i)->text);
        LIST_APPEND(pool, common.fails_as, reason_words[word]);
    }
    return common;
}

static void add_rule(known_failures *known, const known_rule *common, const char *id, position at) {
    known_rule *rule = pool_copy(&known->pool, common, sizeof *rule);
    rule->id = pool_text(&known->pool, id);
    rule->at = pool_format(&known->pool, "%s:%d", at.path, at.line);
    LIST_APPEND(&known->pool, known->rules, rule);
}

const char *split_recorded(const char *line, int64_t *count) {
    static const char separator[] = " of ";
    char *end = NULL;
    *count = isdigit((unsigned char)*line) ? strtoll(line, &end, 10) : 0;
    if (*count > 0 && strncmp(end, separator, strlen(separator)) == 0) {
        return end + strlen(separator);
    }
    *count = 1;
    return line;
}

static void add_recorded(known_failures *known, known_rule common, const node *recorded) {
    for (int64_t pair = 0; pair < recorded->count; pair++) {
        const node *reason = map_key(recorded, pair);
        const node *lines = map_get(recorded, reason->text);
        common.fails_as = (text_list){0};
        LIST_APPEND(&known->pool, common.fails_as, pool_text(&known->pool, reason->text));
        for (int64_t i = 0; i < word_count(lines); i++) {
            const char *pattern = split_recorded(word_at(lines, i)->text, &common.recorded);
            /* With one place for all of them, the variants of a fixed bug make one group. */
            add_rule(known, &common, pattern, reason->at);
        }
    }
}

static void add_entry(known_failures *known, const node *entry, diagnostics *log) {
    if (!check_entry(entry, log)) {
        return;
    }
    const node *backends = map_get(entry, "backend");
    const node *ids = map_get(entry, "id");
    const node *recorded = map_get(entry, "recorded");
    known_rule common = common_part(&known->pool, entry, log);
    for (int64_t i = 0; i < word_count(backends); i++) {
        common.backend = pool_text(&known->pool, word_at(backends, i)->text);
        for (int64_t k = 0; k < word_count(ids); k++) {
            add_rule(known, &common, word_at(ids, k)->text, word_at(ids, k)->at);
        }
        if (recorded) {
            add_recorded(known, common, recorded);
        } else if (!ids) {
            add_rule(known, &common, "*", entry->at);
        }
    }
}

bool known_read(known_failures *known, const char *path) {
    diagnostics log = {.out = stderr};
    FILE *file = fopen(path, "rbe");
    if (!file) {
        fprintf(stderr, "%s: %s\n", path, strerror(errno));
        return false;
    }
    tree yaml = {0};
    const bool read = tree_skim(file, path, &log, NULL) && tree_read(&yaml, file, path, &log);
    for (int64_t i = 0; read && i < yaml.documents->count; i++) {
        const node *document = yaml.documents->items[i];
        for (int64_t k = 0; document->kind != NODE_NULL && k < word_count(document); k++) {
            add_entry(known, word_at(document, k), &log);
        }
    }
    tree_free(&yaml);
    fclose(file);
    return read && log.count == 0;
}

static void count_variant(const matrix_cursor *cursor, rule_index *index) {
    result_record variant = {.id = cursor->id, .op = cursor->problem.oracle.op->name};
    const integer_list found = rule_index_find(index, &variant);
    if (found.count == 0) {
        return;
    }
    variant.settings = settings_of(&variant.pool, &cursor->problem, &cursor->variant);
    int64_t number;
    EACH_ITEM (number, found) {
        known_rule *rule = index->rules.items[number];
        rule->variants += when_holds(rule->when, &variant);
    }
    pool_free(&variant.pool);
}

static bool count_in_case(case_spec *spec, rule_index *index) {
    diagnostics log = {.out = stderr};
    if (!spec->is_checked && !case_check(spec, &log, &(int64_t){0})) {
        return false;
    }
    matrix_cursor *cursor = matrix_open(spec, &log);
    for (int64_t problem = 0; problem < spec->problem_count; problem++) {
        for (matrix_seek(cursor, problem); matrix_next(cursor);) {
            count_variant(cursor, index);
        }
    }
    matrix_close(cursor);
    return true;
}

bool known_load(known_failures *known, const word_list *paths, suite *cases) {
    bool ok = true;
    for (int i = 0; i < paths->count; i++) {
        ok = known_read(known, paths->items[i]) && ok;
    }
    memory_pool scratch = {0};
    rule_index index = rule_index_of(&scratch, known->rules);
    for (int i = 0; ok && i < cases->case_count + cases->left_out_count; i++) {
        if (rule_index_may_name(&index, cases->cases[i].name)) {
            ok = count_in_case(&cases->cases[i], &index);
        }
    }
    pool_free(&scratch);
    return ok;
}

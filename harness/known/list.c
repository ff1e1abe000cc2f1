#include "harness/known/list.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/judge/verdict.h"
#include "harness/known/when.h"
#include "harness/results/settings.h"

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
static json_t *common_part(const node *entry, diagnostics *log) {
    const node *reasons = map_get(entry, "fails_as");
    const node *link = map_get(entry, "link");
    const node *flaky = map_get(entry, "flaky");
    const node *when = map_get(entry, "when");
    const char *reason = map_get(entry, "reason")->text;
    size_t length = strlen(reason);
    while (length > 1 && reason[length - 1] == '\n') {
        length--;
    }
    json_t *fails_as = json_array();
    for (int64_t i = 0; i < word_count(reasons); i++) {
        const int word = find_word(reason_words, word_at(reasons, i)->text);
        json_array_append_new(fails_as, json_string(reason_words[word]));
    }
    return must(json_pack("{ss% ss* so sb so* si}", "reason", reason, length, "link",
                          link ? link->text : NULL, "fails_as", fails_as, "flaky",
                          flaky && find_word(truth_words, flaky->text), "when",
                          when ? read_when(when, log) : NULL, "entry", entry->at.line));
}

static json_t *add_rule(json_t *rules, json_t *common, const char *id, position at) {
    json_t *rule = must(json_pack("{ss so si}", "id", id, "at",
                                  json_sprintf("%s:%d", at.path, at.line), "variants", 0));
    json_object_update(rule, common);
    json_array_append_new(rules, rule);
    return rule;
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

static void add_recorded(json_t *rules, json_t *common, const node *recorded) {
    for (int64_t pair = 0; pair < recorded->count; pair++) {
        const node *reason = map_key(recorded, pair);
        const node *lines = map_get(recorded, reason->text);
        set_field(common, "fails_as", json_pack("[s]", reason->text));
        for (int64_t i = 0; i < word_count(lines); i++) {
            int64_t count;
            const char *pattern = split_recorded(word_at(lines, i)->text, &count);
            /* With one place for all of them, the variants of a fixed bug make one group. */
            set_integer(add_rule(rules, common, pattern, reason->at), "recorded", count);
        }
    }
}

static void add_entry(const node *entry, json_t *rules, diagnostics *log) {
    if (!check_entry(entry, log)) {
        return;
    }
    const node *backends = map_get(entry, "backend");
    const node *ids = map_get(entry, "id");
    const node *recorded = map_get(entry, "recorded");
    json_t *common = common_part(entry, log);
    for (int64_t i = 0; i < word_count(backends); i++) {
        set_text(common, "backend", word_at(backends, i)->text);
        for (int64_t k = 0; k < word_count(ids); k++) {
            add_rule(rules, common, word_at(ids, k)->text, word_at(ids, k)->at);
        }
        if (recorded) {
            add_recorded(rules, common, recorded);
        } else if (!ids) {
            add_rule(rules, common, "*", entry->at);
        }
    }
    json_decref(common);
}

bool known_read(const char *path, json_t *rules) {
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
            add_entry(word_at(document, k), rules, &log);
        }
    }
    tree_free(&yaml);
    fclose(file);
    return read && log.count == 0;
}

/* As much of a record as `when` looks at. */
static json_t *variant_json(const matrix_cursor *cursor) {
    json_t *settings = json_of_tensors(&cursor->problem);
    add_variant_settings(settings, cursor);
    return must(json_pack("{ss ss so}", "id", cursor->id, "op", cursor->problem.oracle.op->name,
                          "settings", settings));
}

static void count_variant(const matrix_cursor *cursor, rule_index *index) {
    json_t *variant = NULL;
    rule_index_find(index, cursor->id);
    for (size_t i = 0; i < index->found_count; i++) {
        json_t *rule = json_array_get(index->rules, index->found[i]);
        const json_t *when = json_object_get(rule, "when");
        variant = when && !variant ? variant_json(cursor) : variant;
        add_to(rule, "variants", when_holds(when, variant));
    }
    json_decref(variant);
}

static void count_in_case(const case_spec *spec, rule_index *index) {
    diagnostics log = {.out = stderr};
    matrix_cursor *cursor = matrix_open(spec, &log);
    for (int64_t problem = 0; problem < spec->problem_count; problem++) {
        for (matrix_seek(cursor, problem); matrix_next(cursor);) {
            count_variant(cursor, index);
        }
    }
    matrix_close(cursor);
}

json_t *known_load(const word_list *paths, const suite *cases) {
    json_t *rules = json_array();
    bool ok = true;
    for (int i = 0; i < paths->count; i++) {
        ok = known_read(paths->items[i], rules) && ok;
    }
    if (!ok) {
        json_decref(rules);
        return NULL;
    }
    rule_index index;
    rule_index_open(&index, rules);
    for (int i = 0; i < cases->case_count + cases->left_out_count; i++) {
        if (rule_index_may_name(&index, cases->cases[i].name)) {
            count_in_case(&cases->cases[i], &index);
        }
    }
    rule_index_close(&index);
    return rules;
}

/* Reads the files of `--known`. */
#include <errno.h>
#include <fnmatch.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/case/matrix.h"
#include "harness/judge/verdict.h"
#include "harness/report/known.h"

static const char *const entry_keys[] = {"backend",  "id",    "reason", "link",
                                         "fails_as", "flaky", NULL};
static const char *const required_keys[] = {"backend", "id", "reason"};
static const char *const truth_words[] = {"false", "true", NULL};

bool known_names(const char *glob, const char *id) {
    const size_t name_length = strcspn(id, "/");
    return (strncmp(glob, id, name_length) == 0 && !glob[name_length]) || strcmp(glob, id) == 0 ||
           fnmatch(glob, id, 0) == 0;
}

bool known_applies(const json_t *rule, const char *backend_name) {
    const char *glob = json_string_value(json_object_get(rule, "backend"));
    const char *slash = strrchr(backend_name, '/');
    return strcmp(glob, backend_name) == 0 || fnmatch(glob, backend_name, 0) == 0 ||
           (slash && fnmatch(glob, slash + 1, 0) == 0);
}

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

static bool check_entry(const node *entry, diagnostics *log) {
    if (entry->kind != NODE_MAP) {
        return complain(log, entry->at, "an entry is a mapping of backend, id and reason");
    }
    bool ok = map_check_keys(entry, entry_keys, log);
    for (int i = 0; ok && i < COUNT_OF(required_keys); i++) {
        ok = map_get(entry, required_keys[i]) ||
             complain(log, entry->at, "the entry has no '%s'", required_keys[i]);
    }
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

static json_t *make_rule(const node *entry, const node *backend_glob, const node *id) {
    const node *reasons = map_get(entry, "fails_as");
    const node *link = map_get(entry, "link");
    const node *flaky = map_get(entry, "flaky");
    const char *reason = map_get(entry, "reason")->text;
    size_t length = strlen(reason);
    while (length > 0 && reason[length - 1] == '\n') {
        length--;
    }
    json_t *fails_as = json_array();
    for (int64_t i = 0; i < word_count(reasons); i++) {
        const int word = find_word(reason_words, word_at(reasons, i)->text);
        json_array_append_new(fails_as, json_string(reason_words[word]));
    }
    return must(json_pack("{ss ss ss% ss* so sb so si}", "backend", backend_glob->text, "id",
                          id->text, "reason", reason, length, "link", link ? link->text : NULL,
                          "fails_as", fails_as, "flaky",
                          flaky && find_word(truth_words, flaky->text), "at",
                          json_sprintf("%s:%d", id->at.path, id->at.line), "variants", 0));
}

static void add_entry(const node *entry, json_t *rules, diagnostics *log) {
    if (!check_entry(entry, log)) {
        return;
    }
    const node *backends = map_get(entry, "backend");
    const node *ids = map_get(entry, "id");
    for (int64_t i = 0; i < word_count(backends); i++) {
        for (int64_t k = 0; k < word_count(ids); k++) {
            json_array_append_new(rules, make_rule(entry, word_at(backends, i), word_at(ids, k)));
        }
    }
}

static bool load_file(const char *path, json_t *rules) {
    diagnostics log = {.out = stderr};
    FILE *file = fopen(path, "rbe");
    if (!file) {
        fprintf(stderr, "%s: %s\n", path, strerror(errno));
        return false;
    }
    tree yaml;
    const bool read = tree_read(&yaml, file, path, &log);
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

static void count_in_case(const case_spec *spec, json_t *rules) {
    /* Only the rules whose fixed start agrees with the case's name. */
    json_t *likely = json_array();
    for (size_t i = 0; i < json_array_size(rules); i++) {
        const char *glob = json_string_value(json_object_get(json_array_get(rules, i), "id"));
        if (strncmp(glob, spec->name, strcspn(glob, "*?[\\/")) == 0) {
            json_array_append(likely, json_array_get(rules, i));
        }
    }
    diagnostics log = {.out = stderr};
    matrix_cursor *cursor = matrix_open(spec, &log);
    for (int64_t problem = 0; json_array_size(likely) && problem < spec->problem_count; problem++) {
        for (matrix_seek(cursor, problem); matrix_next(cursor);) {
            for (size_t i = 0; i < json_array_size(likely); i++) {
                const json_t *rule = json_array_get(likely, i);
                if (known_names(json_string_value(json_object_get(rule, "id")), cursor->id)) {
                    json_t *variants = json_object_get(rule, "variants");
                    json_integer_set(variants, json_integer_value(variants) + 1);
                }
            }
        }
    }
    matrix_close(cursor);
    json_decref(likely);
}

json_t *known_load(const word_list *paths, const suite *cases) {
    json_t *rules = json_array();
    bool ok = true;
    for (int i = 0; i < paths->count; i++) {
        ok = load_file(paths->items[i], rules) && ok;
    }
    if (!ok) {
        json_decref(rules);
        return NULL;
    }
    for (int i = 0; i < cases->case_count + cases->left_out_count; i++) {
        count_in_case(&cases->cases[i], rules);
    }
    return rules;
}

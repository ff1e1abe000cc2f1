/* Folds rules into entries, and writes those as YAML. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <yaml.h>

#include "harness/base/allocate.h"
#include "harness/base/files.h"
#include "harness/base/text.h"
#include "harness/known/comments.h"
#include "harness/known/list.h"

#define LINE_WIDTH 90

/* A text that is equal for rules that agree in these keys. To be freed. */
static char *key_of(const json_t *rule, const char *const *keys) {
    json_t *values = json_array();
    for (; *keys; keys++) {
        json_t *value = json_object_get(rule, *keys);
        json_array_append(values, value ? value : json_null());
    }
    char *key = must(json_dumps(values, JSON_COMPACT));
    json_decref(values);
    return key;
}

/* The object for all rules that agree with this one in `keys`. */
static json_t *group_of(json_t *groups, const json_t *rule, const char *const *keys) {
    char *key = key_of(rule, keys);
    json_t *group = child(groups, key);
    free(key);
    return group;
}

static json_t *list_in(json_t *object, const char *key) {
    if (!json_object_get(object, key)) {
        set_field(object, key, json_array());
    }
    return json_object_get(object, key);
}

static json_t *cause_of(json_t *causes, const json_t *rule) {
    return group_of(causes, rule, (const char *const[]){"reason", "link", NULL});
}

/* Rules that differ only in their backend become one, with a list of them. */
static json_t *join_backends(const json_t *rules) {
    static const char *const keys[] = {"reason",   "link", "flaky",    "when",
                                       "fails_as", "id",   "recorded", NULL};
    json_t *joined = json_object();
    json_t *rule;
    EACH_ITEM (rule, rules) {
        json_t *same = group_of(joined, rule, keys);
        json_object_update(same, rule);
        json_object_set(child(same, "backends"), text_at(rule, "backend"), json_true());
    }
    json_t *list = json_array();
    const char *key;
    json_object_foreach (joined, key, rule) {
        set_field(rule, "backend", sorted_keys(json_object_get(rule, "backends")));
        json_array_append(list, rule);
    }
    json_decref(joined);
    return list;
}

/* Written rules come first and keep their order. The rest are sorted, so that a diff is short. */
static int compare_rules(const void *a, const void *b) {
    static const char *const keys[] = {"flaky", "backend", "fails_as", NULL};
    const json_t *x = *(json_t *const *)a;
    const json_t *y = *(json_t *const *)b;
    if (!is_recorded(x) || !is_recorded(y)) {
        return is_recorded(x) != is_recorded(y) ? is_recorded(x) - is_recorded(y)
                                                : strverscmp(text_at(x, "at"), text_at(y, "at"));
    }
    char *first = key_of(x, keys);
    char *second = key_of(y, keys);
    const int order = strcmp(first, second);
    free(first);
    free(second);
    return order ? order : strverscmp(text_at(x, "id"), text_at(y, "id"));
}

static json_t *recorded_line(const json_t *rule) {
    const char *id = text_at(rule, "id");
    int64_t count;
    return integer_at(rule, "recorded") == 1 && split_recorded(id, &count) == id
               ? json_string(id)
               : json_sprintf("%" PRId64 " of %s", integer_at(rule, "recorded"), id);
}

static json_t *one_or_all(json_t *list) {
    return json_array_size(list) > 1 ? list : json_array_get(list, 0);
}

static void add_to_entry(json_t *entries, const json_t *rule) {
    static const char *const written[] = {"backend", "flaky", "when", "fails_as", NULL};
    static const char *const recorded[] = {"backend", "flaky", NULL};
    json_t *reasons = json_object_get(rule, "fails_as");
    json_t *when = json_object_get(rule, "when");
    json_t *entry = group_of(entries, rule, is_recorded(rule) ? recorded : written);
    json_object_update_new(entry,
                           json_pack("{sO ss sO* ss* sO* sO*}", "backend",
                                     one_or_all(json_object_get(rule, "backend")), "reason",
                                     text_at(rule, "reason"), "link", json_object_get(rule, "link"),
                                     "flaky", flag_at(rule, "flaky") ? "true" : NULL, "when", when,
                                     "fails_as", is_recorded(rule) ? NULL : one_or_all(reasons)));
    if (is_recorded(rule)) {
        json_array_append_new(list_in(child(entry, "recorded"), text_of(one_or_all(reasons))),
                              recorded_line(rule));
    } else if (!when || !text_is(rule, "id", "*")) {
        json_array_append(list_in(entry, "id"), json_object_get(rule, "id"));
    }
}

static int add_scalar(yaml_document_t *document, const char *text, yaml_scalar_style_t style) {
    return yaml_document_add_scalar(document, NULL, (yaml_char_t *)text, -1, style);
}

static int add_node(yaml_document_t *document, json_t *value, bool on_one_line) {
    const char *key;
    json_t *item;
    if (json_is_array(value)) {
        const int list = yaml_document_add_sequence(
            document, NULL, on_one_line ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
        EACH_ITEM (item, value) {
            yaml_document_append_sequence_item(document, list,
                                               add_node(document, item, on_one_line));
        }
        return list;
    }
    if (json_is_object(value)) {
        const int map = yaml_document_add_mapping(
            document, NULL, on_one_line ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
        json_object_foreach (value, key, item) {
            const bool brief = on_one_line || strcmp(key, "backend") == 0 ||
                               strcmp(key, "when") == 0 || strcmp(key, "fails_as") == 0;
            const int name = add_scalar(document, key, YAML_ANY_SCALAR_STYLE);
            yaml_document_append_mapping_pair(document, map, name, add_node(document, item, brief));
        }
        return map;
    }
    const char *text = text_of(value);
    const bool reads_as_null = strcmp(text, "~") == 0 || strcasecmp(text, "null") == 0;
    return add_scalar(document, json_is_null(value) ? "null" : text,
                      reads_as_null ? YAML_SINGLE_QUOTED_SCALAR_STYLE : YAML_ANY_SCALAR_STYLE);
}

/* Each entry is a list of its own. One after the other, they read as a single one. */
static bool write_entry(FILE *out, json_t *entry) {
    yaml_emitter_t emitter;
    yaml_document_t document;
    must(yaml_emitter_initialize(&emitter) ? &emitter : NULL);
    must(yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1) ? &document : NULL);
    yaml_emitter_set_output_file(&emitter, out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, LINE_WIDTH);
    json_t *list = json_pack("[O]", entry);
    add_node(&document, list, false);
    const bool written = yaml_emitter_dump(&emitter, &document);
    yaml_emitter_delete(&emitter);
    json_decref(list);
    return written;
}

/* The comments before the first entry stay there, and so do the gaps after them. */
static void write_heading(FILE *out, const json_t *comments, const json_t *old_rules) {
    const json_t *first = json_array_get(old_rules, 0);
    const int64_t end = first ? integer_at(first, "entry") : INT64_MAX;
    const json_t *comment;
    EACH_ITEM (comment, comments) {
        const json_t *next = json_array_get(comments, comment_at + 1);
        const int64_t next_line = next ? ref_min(integer_at(next, "line"), end) : end;
        if (integer_at(comment, "line") < end) {
            fprintf(out, "%s\n%s", text_at(comment, "text"),
                    next_line > integer_at(comment, "line") + 1 ? "\n" : "");
        }
    }
}

/* Any other goes with the entry that it is in, or else with the next one, or else to `ending`. */
static void place_comments(const json_t *comments, const json_t *old_rules, json_t *causes,
                           json_t *ending) {
    size_t next = 0;
    const json_t *comment;
    EACH_ITEM (comment, comments) {
        const int64_t line = integer_at(comment, "line");
        while (next < json_array_size(old_rules) &&
               integer_at(json_array_get(old_rules, next), "entry") <= line) {
            next++;
        }
        if (next > 0) {
            const json_t *rule = json_array_get(old_rules, next - flag_at(comment, "indented"));
            json_array_append(rule ? list_in(cause_of(causes, rule), "comments") : ending,
                              json_object_get(comment, "text"));
        }
    }
}

static void write_comments(FILE *out, const json_t *comments) {
    const json_t *comment;
    EACH_ITEM (comment, comments) {
        fprintf(out, "%s\n", text_of(comment));
    }
}

/* `gap` is what stands before the next entry. */
static bool write_cause(FILE *out, json_t *cause, const char **gap) {
    json_t *rules = json_object_get(cause, "rules");
    const json_t *comments = json_object_get(cause, "comments");
    json_t *entries = json_object();
    json_t *item;
    sort_list(rules, compare_rules);
    EACH_ITEM (item, rules) {
        add_to_entry(entries, item);
    }
    bool written = true;
    const char *key;
    json_object_foreach (entries, key, item) {
        fputs(*gap, out);
        write_comments(out, comments);
        written = written && write_entry(out, item);
        comments = NULL;
        *gap = "\n";
    }
    json_decref(entries);
    return written;
}

static bool write_list_file(FILE *out, const char *path, const json_t *rules,
                            const json_t *old_rules) {
    json_t *causes = json_object();
    json_t *ending = json_array();
    json_t *comments = read_comments(path);
    json_t *joined = join_backends(rules);
    json_t *item;
    EACH_ITEM (item, old_rules) {
        cause_of(causes, item);
    }
    EACH_ITEM (item, joined) {
        json_array_append(list_in(cause_of(causes, item), "rules"), item);
    }
    place_comments(comments, old_rules, causes, ending);
    write_heading(out, comments, old_rules);
    const char *gap = "";
    bool written = true;
    const char *key;
    json_object_foreach (causes, key, item) {
        written = written && write_cause(out, item, &gap);
    }
    fputs(json_array_size(ending) ? gap : "", out);
    write_comments(out, ending);
    json_decref(joined);
    json_decref(comments);
    json_decref(ending);
    json_decref(causes);
    return written;
}

bool known_write(const char *path, const json_t *rules, const json_t *old_rules) {
    /* A link stays a link. */
    char *target = realpath(path, NULL);
    char *shrink_candidate = text_format("%s.%d.new", target ? target : path, getpid());
    FILE *out = fopen(shrink_candidate, "wxe");
    struct stat old;
    bool ok = out && (stat(path, &old) != 0 || fchmod(fileno(out), old.st_mode) == 0) &&
              write_list_file(out, path, rules, old_rules);
    ok = out && close_written(out) && ok && rename(shrink_candidate, target ? target : path) == 0;
    if (!ok) {
        fprintf(stderr, "plumbline: cannot write %s: %s\n", path, strerror(errno));
        unlink(shrink_candidate);
    }
    free(shrink_candidate);
    free(target);
    return ok;
}

#include "harness/case/exclude.h"

#include <stdlib.h>
#include <string.h>

static bool equals(const char *key, const node *pattern, const label *value) {
    int64_t first;
    int64_t last;
    if (read_range(pattern, &first, &last)) {
        char *end = NULL;
        const int64_t number = strtoll(value->text, &end, 10);
        return !*end && number >= first && number <= last;
    }
    const label text = label_of(key, pattern);
    return strcmp(text.text, value->text) == 0;
}

/* On an axis of lists, such as strides, [1, 2] is one value. On any other it is two. */
static bool lists_choices(const case_entry *axis, const node *pattern) {
    int height = 0;
    bool of_lists = false;
    for (int64_t i = 0; pattern->kind == NODE_LIST && i < axis->span_count; i++) {
        const node *value = axis->spans[i].value;
        of_lists = of_lists || value->kind == NODE_LIST;
        height = value->height > height ? value->height : height;
    }
    return pattern->kind == NODE_LIST && (!of_lists || pattern->height > height);
}

static bool matches(const case_entry *axis, const node *pattern, const label *value) {
    if (!lists_choices(axis, pattern)) {
        return equals(axis->key->text, pattern, value);
    }
    bool any = false;
    for (int64_t i = 0; i < pattern->count && !any; i++) {
        any = equals(axis->key->text, pattern->items[i], value);
    }
    return any;
}

bool is_excluded(const case_spec *spec, const label *labels) {
    for (int64_t i = 0; spec->exclude && i < spec->exclude->count; i++) {
        const node *rule = spec->exclude->items[i];
        bool all = true;
        for (int64_t pair = 0; all && pair < rule->count; pair++) {
            const int entry = case_find(spec, map_key(rule, pair)->text);
            all = matches(&spec->entries[entry], map_value(rule, pair), &labels[entry]);
        }
        if (all) {
            return true;
        }
    }
    return false;
}

static bool check_occurs(const case_entry *axis, const node *pattern, diagnostics *log) {
    for (int64_t i = 0; i < axis->count; i++) {
        value_buffer buffer;
        const label value = label_of(axis->key->text, entry_value(axis, i, &buffer));
        if (equals(axis->key->text, pattern, &value)) {
            return true;
        }
    }
    return complain(log, pattern->at, "the axis '%s' does not hold this value", axis->key->text);
}

static bool check_condition(const case_spec *spec, const node *key, const node *pattern,
                            diagnostics *log) {
    const int entry = case_find(spec, key->text);
    if (entry < 0 || !spec->entries[entry].in_matrix) {
        const char *axes[MAX_ENTRIES + 1] = {0};
        for (int i = 0, count = 0; i < spec->entry_count; i++) {
            if (spec->entries[i].in_matrix) {
                axes[count++] = spec->entries[i].key->text;
            }
        }
        return complain_unknown(log, key->at, "matrix axis", key->text, axes);
    }
    const case_entry *axis = &spec->entries[entry];
    if (!lists_choices(axis, pattern)) {
        return check_occurs(axis, pattern, log);
    }
    bool ok = true;
    for (int64_t i = 0; i < pattern->count; i++) {
        ok = check_occurs(axis, pattern->items[i], log) && ok;
    }
    return ok;
}

bool check_exclusions(const case_spec *spec, diagnostics *log) {
    static const char form[] = "exclude is a list of mappings, such as [{C: 1, threads: 64}]";
    if (spec->exclude && spec->exclude->kind != NODE_LIST) {
        return complain(log, spec->exclude->at, "%s", form);
    }
    bool ok = true;
    for (int64_t i = 0; spec->exclude && i < spec->exclude->count; i++) {
        const node *rule = spec->exclude->items[i];
        if (rule->kind != NODE_MAP || rule->count == 0) {
            ok = complain(log, rule->at, "%s", form);
            continue;
        }
        for (int64_t pair = 0; pair < rule->count; pair++) {
            ok = check_condition(spec, map_key(rule, pair), map_value(rule, pair), log) && ok;
        }
    }
    return ok;
}

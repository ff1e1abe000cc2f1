#include "harness/casefile/exclude.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/casefile/value_set.h"

typedef struct {
    int entry;
    value_set values;
} condition;

/* Rules are sorted by the axes to which they give just one value, and then by those values. So a
 * variant is tried only against the few that can match it. */
typedef struct {
    uint64_t pinned_axes, pinned_values;
    int condition_count;
    condition *conditions;
} rule;

struct exclusions {
    uint64_t axes;
    int64_t rule_count;
    rule *rules;
};

typedef struct {
    value_set values;
    int list_height; /* Of the highest value, if any is a list; else -1. */
} axis_facts;

typedef struct {
    const case_spec *spec;
    diagnostics *log;
    axis_facts facts[MAX_ENTRIES]; /* Worked out when a rule first names the axis. */
} reader;

static const char form[] = "exclude is a list of mappings, such as [{C: 1, threads: 64}]";

static uint64_t hash_of_pin(int entry, value_run value) {
    return hash_at(hash_at(entry, value.is_hash), value.first);
}

static const axis_facts *facts_of(reader *in, int entry) {
    const case_entry *axis = &in->spec->entries[entry];
    axis_facts *facts = &in->facts[entry];
    if (facts->values.count == 0) {
        int height = 0;
        bool of_lists = false;
        for (int64_t i = 0; i < axis->span_count; i++) {
            of_lists = of_lists || axis->spans[i].value->kind == NODE_LIST;
            height = (int)ref_max(height, axis->spans[i].value->height);
        }
        *facts = (axis_facts){set_of_axis(axis), of_lists ? height : -1};
    }
    return facts;
}

static bool add_choice(reader *in, const node *choice, condition *test) {
    const char *key = in->spec->entries[test->entry].key->text;
    value_run run = {0};
    if (!read_range(choice, &run.first, &run.last)) {
        const label value = label_of(key, choice);
        run = run_of_label(&value);
    }
    set_add(&test->values, run);
    return set_meets(&facts_of(in, test->entry)->values, run) ||
           complain(in->log, choice->at, "the axis '%s' does not hold this value", key);
}

static bool read_choices(reader *in, const node *pattern, condition *test) {
    /* On an axis of lists, such as strides, [1, 2] is one value. On any other it is two. */
    if (pattern->kind != NODE_LIST || pattern->count == 0 ||
        pattern->height <= facts_of(in, test->entry)->list_height) {
        return add_choice(in, pattern, test);
    }
    bool ok = true;
    for (int64_t i = 0; i < pattern->count; i++) {
        ok = add_choice(in, pattern->items[i], test) && ok;
    }
    return ok;
}

static bool refuse_axis(const reader *in, const node *key) {
    const char *axes[MAX_ENTRIES + 1] = {0};
    for (int i = 0, count = 0; i < in->spec->entry_count; i++) {
        if (in->spec->entries[i].in_matrix) {
            axes[count++] = in->spec->entries[i].key->text;
        }
    }
    return complain_unknown(in->log, key->at, "matrix axis", key->text, axes);
}

static bool read_rule(reader *in, const node *map, rule *made) {
    if (map->kind != NODE_MAP || map->count == 0) {
        return complain(in->log, map->at, "%s", form);
    }
    bool ok = true;
    made->conditions = allocate(map->count, sizeof *made->conditions);
    for (int64_t pair = 0; pair < map->count; pair++) {
        const int entry = case_find(in->spec, map_key(map, pair)->text);
        if (entry < 0 || !in->spec->entries[entry].in_matrix) {
            ok = refuse_axis(in, map_key(map, pair));
            continue;
        }
        condition *test = &made->conditions[made->condition_count++];
        test->entry = entry;
        ok = read_choices(in, map_value(map, pair), test) && ok;
        set_sort(&test->values);
        const value_run run = test->values.members[0].run;
        if (test->values.count == 1 && run.first == run.last) {
            made->pinned_axes |= UINT64_C(1) << entry;
            made->pinned_values += hash_of_pin(entry, run);
        }
    }
    return ok;
}

static int compare_rules(const void *a, const void *b) {
    const rule *x = a;
    const rule *y = b;
    if (x->pinned_axes != y->pinned_axes) {
        return x->pinned_axes < y->pinned_axes ? -1 : 1;
    }
    return (x->pinned_values > y->pinned_values) - (x->pinned_values < y->pinned_values);
}

bool read_exclusions(case_spec *spec, diagnostics *log) {
    const node *list = map_get(spec->written, "exclude");
    if (!list || list->kind != NODE_LIST) {
        return !list || complain(log, list->at, "%s", form);
    }
    reader in = {.spec = spec, .log = log};
    exclusions *all = allocate(1, sizeof *all);
    *all = (exclusions){.rule_count = list->count, .rules = allocate(list->count, sizeof(rule))};
    bool ok = true;
    for (int64_t i = 0; i < list->count; i++) {
        ok = read_rule(&in, list->items[i], &all->rules[i]) && ok;
    }
    qsort(all->rules, all->rule_count, sizeof(rule), compare_rules);
    for (int entry = 0; entry < spec->entry_count; entry++) {
        all->axes |= (uint64_t)(in.facts[entry].values.count > 0) << entry;
        free(in.facts[entry].values.members);
    }
    if (ok) {
        spec->exclusions = all;
    } else {
        exclusions_free(all);
    }
    return ok;
}

void exclusions_free(exclusions *all) {
    for (int64_t i = 0; all && i < all->rule_count; i++) {
        for (int k = 0; k < all->rules[i].condition_count; k++) {
            free(all->rules[i].conditions[k].values.members);
        }
        free(all->rules[i].conditions);
    }
    free(all ? all->rules : NULL);
    free(all);
}

uint64_t excluding_axes(const case_spec *spec) {
    return spec->exclusions ? spec->exclusions->axes : 0;
}

/* The first rule from `start` on that sorts after `key`. */
static const rule *first_after(const rule *start, const rule *end, const rule *key) {
    while (start < end) {
        const rule *middle = start + (end - start) / 2;
        if (compare_rules(middle, key) > 0) {
            end = middle;
        } else {
            start = middle + 1;
        }
    }
    return start;
}

static bool matches(const rule *candidate, const value_run *values) {
    bool all = true;
    for (int i = 0; all && i < candidate->condition_count; i++) {
        const condition *test = &candidate->conditions[i];
        all = set_meets(&test->values, values[test->entry]);
    }
    return all;
}

bool is_excluded(const case_spec *spec, const label *labels) {
    const exclusions *all = spec->exclusions;
    if (!all) {
        return false;
    }
    value_run values[MAX_ENTRIES] = {0};
    for (int entry = 0; entry < spec->entry_count; entry++) {
        if (all->axes >> entry & 1) {
            values[entry] = run_of_label(&labels[entry]);
        }
    }
    const rule *end = all->rules + all->rule_count;
    for (const rule *group = all->rules; group < end;) {
        rule key = {.pinned_axes = group->pinned_axes};
        for (int entry = 0; entry < spec->entry_count; entry++) {
            key.pinned_values +=
                key.pinned_axes >> entry & 1 ? hash_of_pin(entry, values[entry]) : 0;
        }
        const rule *after = first_after(group, end, &key);
        for (; after > group && compare_rules(after - 1, &key) == 0; after--) {
            if (matches(after - 1, values)) {
                return true;
            }
        }
        key.pinned_values = UINT64_MAX;
        group = first_after(group, end, &key);
    }
    return false;
}

#include "harness/report/digest.h"

#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/triage/groups.h"

#define MOST_CASES 4000
#define MOST_TOLD_CASES 200
#define MOST_IDS 5000
#define MOST_CAUSES 100
#define NAMED_CASES 8
#define NAMED_OPERATORS 3
/* The example of a group is the smallest output that has room to show a pattern. */
#define TELLING_SIZE 64

static json_t *read_record(FILE *results, int64_t offset) {
    json_t *record = fseeko(results, offset, SEEK_SET) == 0
                         ? json_loadf(results, JSON_DISABLE_EOF_CHECK, NULL)
                         : NULL;
    return record ? record : json_object();
}

static json_t *take_text(char *text) {
    json_t *value = json_string(text);
    free(text);
    return value;
}

static bool is_better_example(const failure *one, const failure *other) {
    return !other ||
           (other->size < TELLING_SIZE ? one->size > other->size
                                       : one->size >= TELLING_SIZE && one->size < other->size);
}

static json_t *when_of(const result_index *all, const failure_group *group) {
    char *rule_words = rule_text(&all->traits, &group->test);
    json_t *when = NULL;
    if (group->passing == 0) {
        when = json_string("always: no variant passes");
    } else if (!*rule_words) {
        when =
            json_sprintf("nothing plain tells them from the %" PRId64 " that pass", group->passing);
    } else if (group->spared == 0) {
        when = json_sprintf("%s; no such variant passes", rule_words);
    } else {
        when = json_sprintf("%s; but %" PRId64 " such variants pass", rule_words, group->spared);
    }
    free(rule_words);
    return when;
}

static json_t *title_of(const json_t *group) {
    const json_t *ops = json_object_get(group, "ops");
    const int64_t count = integer_at(group, "count");
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    fprintf(out, "%" PRId64 " %sfailure%s on %s: %s in ", count,
            text_is(group, "verdict", "xfail") ? "known " : "", count == 1 ? "" : "s",
            text_at(group, "backend"), text_at(group, "reason"));
    for (size_t i = 0; i < json_array_size(ops) && i < NAMED_OPERATORS; i++) {
        fprintf(out, "%s%s", i ? ", " : "", text_of(json_array_get(ops, i)));
    }
    if (json_array_size(ops) > NAMED_OPERATORS) {
        fprintf(out, " and %zu more", json_array_size(ops) - NAMED_OPERATORS);
    }
    fclose(out);
    return take_text(text);
}

/* The values that a setting has among the group's variants. */
static json_t *values_of(const trait_table *table, const failure_group *group, const char *name) {
    const json_t *key = json_object_get(json_object_get(table->index, name), "");
    json_t *seen = json_object();
    for (int64_t i = 0; key && i < group->failing.count; i++) {
        const int found =
            trait_under(table, &group->failing.rows[i]->traits, (int)json_integer_value(key));
        if (found >= 0 && table->traits[found].text) {
            add_to(seen, table->traits[found].text, 1);
        }
    }
    json_t *values = sorted_keys(seen);
    json_decref(seen);
    return values;
}

static json_t *group_json(const result_index *all, FILE *results, const failure_group *group,
                          int64_t most_ids) {
    json_t *ops = json_object();
    json_t *cases = json_object();
    json_t *ids = json_array();
    const failure *example = NULL;
    for (int64_t i = 0; i < group->failing.count; i++) {
        const variant_row *row = group->failing.rows[i];
        const failure *failed = row->outcomes[group->backend_number].failed;
        example = is_better_example(failed, example) ? failed : example;
        add_to(ops, row->op, 1);
        add_to(cases, row->case_name, 1);
        if (i < most_ids) {
            json_array_append_new(ids, json_string(row->id));
        }
    }
    json_t *record = example ? read_record(results, example->offset) : json_object();
    json_t *case_names = sorted_keys(cases);
    while (json_array_size(case_names) > NAMED_CASES) {
        json_array_remove(case_names, json_array_size(case_names) - 1);
    }
    const bool stale = example && is_stale(example);
    json_t *made = must(json_pack(
        "{ss ss ss% sI so so sI so* so so so so}", "backend",
        backend_name(all->head, group->backend_number), "verdict", verdict_words[group->kind],
        "reason", group->symptom, strcspn(group->symptom, "\n"), "count",
        (json_int_t)group->failing.count, "ops", sorted_keys(ops), "cases", case_names,
        "case_count", (json_int_t)json_object_size(cases), "when",
        stale ? NULL : when_of(all, group), "where", take_text(error_region_text(&group->where)),
        "ids", ids, "told", take_text(failure_text(record)), "example", record));
    json_object_set_new(made, "types", values_of(&all->traits, group, "dtype"));
    json_object_set_new(made, "layouts", values_of(&all->traits, group, "layout"));
    json_object_set_new(made, "title", title_of(made));
    json_decref(ops);
    json_decref(cases);
    return made;
}

static void add_groups(json_t *digest, const tally *all, FILE *results) {
    result_index troubled;
    result_index_of_troubled(&troubled, all, results);
    group_list groups = group_failures(&troubled);
    const int listed = (int)ref_min(groups.count, MOST_GROUPS);
    json_t *list = json_array();
    for (int i = 0; i < listed; i++) {
        json_array_append_new(list,
                              group_json(&troubled, results, &groups.items[i], MOST_IDS / listed));
    }
    json_object_set_new(digest, "groups", list);
    set_integer(digest, "more_groups", groups.count - listed + groups.left_out);
    group_list_free(&groups);
    result_index_close(&troubled);
}

static int trouble_of(const json_t *of_case) {
    const json_t *counts = json_object_get(of_case, "counts");
    return count_of(counts, VERDICT_FAIL)           ? 3
           : integer_at(of_case, "strict_failures") ? 2
                                                    : count_of(counts, VERDICT_XFAIL) > 0;
}

static int compare_cases(const void *a, const void *b) {
    const json_t *x = *(json_t *const *)a;
    const json_t *y = *(json_t *const *)b;
    const int by_name = strverscmp(text_at(x, "name"), text_at(y, "name"));
    return trouble_of(x) != trouble_of(y) ? trouble_of(y) - trouble_of(x)
           : by_name                      ? by_name
                                          : strcmp(text_at(x, "backend"), text_at(y, "backend"));
}

static void tell_first_failure(json_t *of_case, FILE *results) {
    json_t *record = read_record(results, integer_at(of_case, "offset"));
    set_text(of_case, "reason", text_at(record, "reason"));
    json_object_set_new(of_case, "told", take_text(failure_text(record)));
    json_decref(record);
}

static void fold_into(json_t *rest, const json_t *of_case) {
    add_counts(child(rest, "counts"), json_object_get(of_case, "counts"));
    add_to(rest, "strict_failures", integer_at(of_case, "strict_failures"));
    set_field(rest, "seconds",
              json_real(number_at(rest, "seconds") + number_at(of_case, "seconds")));
}

/* Those that failed come first. Past the limit, each backend has one row for all the rest. */
static json_t *cases_json(const tally *all, FILE *results) {
    json_t *every = json_array();
    const char *name;
    json_t *of_case;
    for (int i = 0; i < all->backend_count; i++) {
        json_object_foreach (json_object_get(json_array_get(all->sums, i), "cases"), name,
                             of_case) {
            set_text(of_case, "name", name);
            set_text(of_case, "backend", backend_name(all->head, i));
            const json_t *target = json_array_get(json_object_get(all->head, "backends"), i);
            set_field(of_case, "seconds",
                      json_real(number_at(json_object_get(target, "seconds"), name)));
            json_array_append(every, of_case);
        }
    }
    sort_list(every, compare_cases);
    json_t *listed = json_array();
    json_t *rest = json_object();
    EACH_ITEM (of_case, every) {
        if (of_case_at < MOST_TOLD_CASES && json_object_get(of_case, "offset")) {
            tell_first_failure(of_case, results);
        }
        json_object_del(of_case, "offset");
        if (of_case_at < MOST_CASES) {
            json_array_append(listed, of_case);
        } else {
            fold_into(child(rest, text_at(of_case, "backend")), of_case);
        }
    }
    json_object_foreach (rest, name, of_case) {
        set_text(of_case, "name", "all other cases");
        set_text(of_case, "backend", name);
        json_array_append(listed, of_case);
    }
    json_decref(rest);
    json_decref(every);
    return listed;
}

static int compare_causes(const void *a, const void *b) {
    const json_t *x = *(json_t *const *)a;
    const json_t *y = *(json_t *const *)b;
    const int64_t order = integer_at(y, "count") - integer_at(x, "count");
    return order ? (order > 0) - (order < 0) : strcmp(text_at(x, "cause"), text_at(y, "cause"));
}

static json_t *causes_json(json_t *passed_over) {
    json_t *list = json_array();
    const char *cause;
    json_t *ops;
    json_object_foreach (passed_over, cause, ops) {
        json_t *row = json_pack("{ss so}", "cause", cause, "ops", sorted_keys(ops));
        const char *op;
        const json_t *count;
        json_object_foreach (ops, op, count) {
            add_to(row, "count", json_integer_value(count));
        }
        json_array_append_new(list, row);
    }
    sort_list(list, compare_causes);
    while (json_array_size(list) > MOST_CAUSES + 1) {
        json_t *rest = json_array_get(list, MOST_CAUSES);
        const size_t last = json_array_size(list) - 1;
        add_to(rest, "count", integer_at(json_array_get(list, last), "count"));
        json_object_update_new(rest, json_pack("{ss s[]}", "cause", "rarer causes", "ops"));
        json_array_remove(list, last);
    }
    return list;
}

/* From the reason of a known failure to its link. The rules themselves may be thousands. */
static json_t *links_json(const json_t *rules) {
    json_t *links = json_object();
    const json_t *known;
    EACH_ITEM (known, rules) {
        if (*text_at(known, "link")) {
            set_text(links, text_at(known, "reason"), text_at(known, "link"));
        }
    }
    return links;
}

static json_t *backends_json(const tally *all) {
    json_t *list = json_array();
    json_t *target;
    EACH_ITEM (target, json_object_get(all->head, "backends")) {
        json_t *sums = json_array_get(all->sums, target_at);
        json_t *made = json_copy(target);
        json_object_update(made, sums);
        json_object_del(made, "cases");
        json_object_del(made, "known");
        json_object_del(made, "seconds");
        set_field(made, "share", take_text(share_text(all, (int)target_at)));
        set_field(made, "links", links_json(json_object_get(target, "known")));
        json_object_set_new(made, "passed_over", causes_json(json_object_get(sums, "passed_over")));
        json_array_append_new(list, made);
    }
    return list;
}

static const char *trouble_in(const tally *all) {
    bool strict = false;
    const json_t *target;
    EACH_ITEM (target, json_object_get(all->head, "backends")) {
        strict = strict || flag_at(target, "strict");
    }
    const bool missing = json_array_size(json_object_get(all->head, "missing_backends")) > 0;
    const bool complete = all->records == planned_records(all->head);
    return complete && count_that_ran(all->total) == 0 ? "no variant could run"
           : strict && missing        ? "not every backend ran, and --strict is set"
           : all->strict_failures > 0 ? "not everything ran, and --strict is set"
                                      : NULL;
}

static const char *state_of(const tally *all, const char *trouble) {
    return all->records < planned_records(all->head)       ? "incomplete"
           : count_that_ran(all->total) == 0               ? "empty"
           : count_of(all->total, VERDICT_FAIL) || trouble ? "failed"
                                                           : "passed";
}

json_t *digest_of(const tally *all, FILE *results, json_t *changes, const char *trouble) {
    trouble = trouble ? trouble : trouble_in(all);
    json_t *run = json_copy(all->head);
    json_object_del(run, "backends");
    /* As text, since a browser would round it. */
    json_object_set_new(run, "seed", json_sprintf("%" PRId64, integer_at(run, "seed")));
    json_t *digest = must(
        json_pack("{so ss ss* sI sI sO so so so so*}", "run", run, "state", state_of(all, trouble),
                  "trouble", trouble, "planned", (json_int_t)planned_records(all->head), "records",
                  (json_int_t)all->records, "total", all->total, "notes", notes_on(all), "backends",
                  backends_json(all), "cases", cases_json(all, results), "changes", changes));
    add_groups(digest, all, results);
    return digest;
}

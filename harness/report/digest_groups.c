/* Puts the groups of failures into words, and picks an example of each. */
#include <inttypes.h>

#include "harness/base/allocate.h"
#include "harness/report/digest.h"
#include "harness/report/wording.h"
#include "harness/results/reader.h"
#include "harness/triage/across_processors.h"

#define MOST_IDS 5000
#define NAMED_CASES 8
#define NAMED_WORDS 3
/* The example of a group is the smallest output that has room to show a pattern. */
#define PATTERN_SIZE 64

static bool is_better_example(const failure *one, const failure *other) {
    return other->size < PATTERN_SIZE ? one->size > other->size
                                      : one->size >= PATTERN_SIZE && one->size < other->size;
}

static const failure *example_of(const failure_group *group) {
    const failure *example = group->failing.rows[0]->outcomes[group->backend_number].failed;
    for (int64_t i = 1; i < group->failing.count; i++) {
        const failure *failed = group->failing.rows[i]->outcomes[group->backend_number].failed;
        example = is_better_example(failed, example) ? failed : example;
    }
    return example;
}

static const char *when_of(memory_pool *pool, const result_index *all, const failure_group *group) {
    const char *words = pool_take_text(pool, rule_text(&all->traits, &group->test));
    if (group->passing == 0) {
        return "always: no variant passes";
    }
    if (!*words) {
        return pool_format(pool, "nothing plain tells them from the %" PRId64 " that pass",
                           group->passing);
    }
    return group->matching_passes == 0 ? pool_format(pool, "%s; no such variant passes", words)
                                       : pool_format(pool, "%s; but %" PRId64 " such variants pass",
                                                     words, group->matching_passes);
}

static const char *first_few(memory_pool *pool, text_list words) {
    const char *text = "";
    for (int64_t i = 0; i < words.count && i < NAMED_WORDS; i++) {
        text = pool_format(pool, "%s%s%s", text, i ? ", " : "", words.items[i]);
    }
    return words.count > NAMED_WORDS
               ? pool_format(pool, "%s and %" PRId64 " more", text, words.count - NAMED_WORDS)
               : text;
}

static const char *title_of(memory_pool *pool, const group_digest *group) {
    return pool_format(pool, "%" PRId64 " %sfailure%s on %s: %s in %s", group->count,
                       group->verdict == VERDICT_XFAIL ? "known " : "",
                       group->count == 1 ? "" : "s", first_few(pool, group->backends),
                       group->reason, first_few(pool, group->ops));
}

static void name_backends(memory_pool *pool, group_digest *made, const run_head *head,
                          const failure_group *group) {
    text_list_add_once(pool, &made->backends, backend_name(head, group->backend_number));
    for (int i = 0; i < group->other_count; i++) {
        text_list_add_once(pool, &made->backends, backend_name(head, group->others[i]));
    }
    string_map kernels = {0};
    for (int64_t i = 0; i < group->failing.count; i++) {
        const char *kernel = group->failing.rows[i]->outcomes[group->backend_number].failed->kernel;
        if (*kernel) {
            string_map_intern(pool, &kernels, kernel);
        }
    }
    made->kernels = string_map_sorted_keys(pool, &kernels);
    made->in_kernels = first_few(pool, made->kernels);
}

/* The values that a setting has among the group's variants. */
static text_list values_of(memory_pool *pool, const trait_table *table, const failure_group *group,
                           const char *name) {
    const int key = trait_key_named(table, name);
    string_map seen = {0};
    for (int64_t i = 0; i < group->failing.count; i++) {
        const int found = trait_under(table, &group->failing.rows[i]->traits, key);
        if (found >= 0 && table->traits[found].text) {
            string_map_intern(pool, &seen, table->traits[found].text);
        }
    }
    return string_map_sorted_keys(pool, &seen);
}

static void name_variants(memory_pool *pool, group_digest *made, const row_set *failing,
                          int64_t most_ids) {
    string_map ops = {0};
    string_map cases = {0};
    for (int64_t i = 0; i < failing->count; i++) {
        string_map_intern(pool, &ops, failing->rows[i]->op);
        string_map_intern(pool, &cases, failing->rows[i]->case_name);
        if (i < most_ids) {
            LIST_APPEND(pool, made->ids, pool_text(pool, failing->rows[i]->id));
        }
    }
    made->ops = string_map_sorted_keys(pool, &ops);
    made->cases = string_map_sorted_keys(pool, &cases);
    made->cases.count = ref_min(cases.count, NAMED_CASES);
    made->case_count = cases.count;
}

static group_digest describe_group(memory_pool *pool, const result_index *all, FILE *results,
                                   const failure_group *group, int64_t most_ids) {
    const failure *example = example_of(group);
    group_digest made = {.reason =
                             pool_text_part(pool, group->symptom, strcspn(group->symptom, "\n")),
                         .verdict = group->kind,
                         .count = group->failing.count + group->other_failures,
                         .types = values_of(pool, &all->traits, group, "dtype"),
                         .layouts = values_of(pool, &all->traits, group, "layout"),
                         .when = is_stale(example) ? "" : when_of(pool, all, group),
                         .where = pool_take_text(pool, error_region_text(&group->where)),
                         .processors = processors_text(pool, all, group),
                         .example = read_record_at(results, example->offset)};
    name_variants(pool, &made, &group->failing, most_ids);
    name_backends(pool, &made, all->head, group);
    made.failure_text = pool_take_text(pool, failure_text(made.example));
    made.title = title_of(pool, &made);
    return made;
}

void digest_add_groups(run_digest *digest, const tally *all, FILE *results) {
    result_index failing;
    result_index_of_failing(&failing, all, results);
    group_list groups = group_failures(&failing);
    fold_processors(&failing, &groups);
    const int listed = (int)ref_min(groups.count, MOST_GROUPS);
    LIST_ALLOCATE(&digest->pool, digest->groups, listed);
    for (int i = 0; i < listed; i++) {
        digest->groups.items[i] =
            describe_group(&digest->pool, &failing, results, &groups.items[i], MOST_IDS / listed);
    }
    digest->more_groups = groups.count - listed + groups.left_out;
    group_list_free(&groups);
    result_index_close(&failing);
}

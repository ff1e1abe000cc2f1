/* Puts the groups of failures into words, and picks an example of each. */
#include <inttypes.h>

#include "harness/report/group_parts.h"
#include "harness/report/wording.h"
#include "harness/results/reader.h"
#include "harness/triage/across_processors.h"

#define NAMED_CASES 8
#define NAMED_WORDS 3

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
        text_list_add_once(pool, &made->backends,
                           backend_name(head, group->others[i].backend_number));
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

static void name_variants(memory_pool *pool, group_digest *made, const row_set *failing) {
    string_map ops = {0};
    string_map cases = {0};
    for (int64_t i = 0; i < failing->count; i++) {
        string_map_intern(pool, &ops, failing->rows[i]->op);
        string_map_intern(pool, &cases, failing->rows[i]->case_name);
    }
    made->ops = string_map_sorted_keys(pool, &ops);
    made->cases = string_map_sorted_keys(pool, &cases);
    made->cases.count = ref_min(cases.count, NAMED_CASES);
    made->case_count = cases.count;
}

static group_digest describe_group(memory_pool *pool, const result_index *all, FILE *results,
                                   const failure_group *group, part_budget *room) {
    group_digest made = {.reason =
                             pool_text_part(pool, group->symptom, strcspn(group->symptom, "\n")),
                         .verdict = group->kind,
                         .where = pool_take_text(pool, error_region_text(&group->where)),
                         .processors = processors_text(pool, all, group)};
    const failure *example = add_parts(pool, &made, all->head, group, results, room);
    made.when = is_stale(example) ? "" : when_of(pool, all, group);
    result_record *record = read_record_at(results, example->offset);
    made.known = pool_text(pool, record->known);
    made.failure_text = pool_take_text(pool, failure_text(record));
    record_free(record);
    name_variants(pool, &made, &group->failing);
    name_backends(pool, &made, all->head, group);
    made.title = title_of(pool, &made);
    return made;
}

void digest_add_groups(run_digest *digest, const tally *all, FILE *results) {
    result_index failing;
    result_index_of_failing(&failing, all, results);
    group_list groups = group_failures(&failing);
    fold_processors(&failing, &groups);
    const int listed = (int)ref_min(groups.count, MOST_GROUPS);
    part_budget room = budget_for(listed);
    LIST_ALLOCATE(&digest->pool, digest->groups, listed);
    /* The small ones go first, and leave the room that they do not need. */
    for (int i = listed - 1; i >= 0; i--) {
        digest->groups.items[i] =
            describe_group(&digest->pool, &failing, results, &groups.items[i], &room);
    }
    digest->more_groups = groups.count - listed + groups.left_out;
    group_list_free(&groups);
    result_index_close(&failing);
}

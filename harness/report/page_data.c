/* The digest under the names that reports/assets/page.js reads. */
#include <inttypes.h>
#include <stdlib.h>

#include "harness/report/writers.h"
#include "harness/results/json.h"

static const field_row counts_fields[] = {
    FIELD_NAMED("pass", verdict_counts, of[VERDICT_PASS], UNLESS_EMPTY),
    FIELD_NAMED("fail", verdict_counts, of[VERDICT_FAIL], UNLESS_EMPTY),
    FIELD_NAMED("unsupported", verdict_counts, of[VERDICT_UNSUPPORTED], UNLESS_EMPTY),
    FIELD_NAMED("skipped", verdict_counts, of[VERDICT_SKIPPED], UNLESS_EMPTY),
    FIELD_NAMED("xfail", verdict_counts, of[VERDICT_XFAIL], UNLESS_EMPTY),
    {0}};
static const field_type counts_type = WRITTEN_STRUCT(verdict_counts, counts_fields);
static const field_type count_map_type = {TYPE_MAP, sizeof(string_map), .item = &integer_type};

static const field_row operator_fields[] = {
    FIELD_OF_TYPE(operator_tally, counts, &counts_type, ALWAYS),
    FIELD_OF_TYPE(operator_tally, cells, MAP_TYPE(MAP_TYPE(&counts_type)), ALWAYS),
    FIELD_OF_TYPE(operator_tally, errors, &count_map_type, UNLESS_EMPTY),
    FIELD(operator_tally, closest, UNLESS_EMPTY),
    {0}};
static const field_type operator_type = WRITTEN_STRUCT(operator_tally, operator_fields);

static const field_row covered_fields[] = {
    FIELD_OF_TYPE(covered_settings, dtype, &count_map_type, UNLESS_EMPTY),
    FIELD_OF_TYPE(covered_settings, layout, &count_map_type, UNLESS_EMPTY),
    FIELD_OF_TYPE(covered_settings, memory, &count_map_type, UNLESS_EMPTY),
    FIELD_OF_TYPE(covered_settings, fill, &count_map_type, UNLESS_EMPTY),
    FIELD_OF_TYPE(covered_settings, lifecycle, &count_map_type, UNLESS_EMPTY),
    FIELD_OF_TYPE(covered_settings, schedule, &count_map_type, UNLESS_EMPTY),
    FIELD_OF_TYPE(covered_settings, threads, &count_map_type, UNLESS_EMPTY),
    {0}};
static const field_type covered_type = WRITTEN_STRUCT(covered_settings, covered_fields);

static const field_row largest_fields[] = {FIELD(largest_sizes, elements, UNLESS_EMPTY),
                                           FIELD(largest_sizes, span_bytes, UNLESS_EMPTY),
                                           FIELD(largest_sizes, workspace_bytes, UNLESS_EMPTY),
                                           {0}};
static const field_type largest_type = WRITTEN_STRUCT(largest_sizes, largest_fields);

static const field_row cause_fields[] = {FIELD(not_run_cause, cause, ALWAYS),
                                         FIELD(not_run_cause, ops, ALWAYS),
                                         FIELD(not_run_cause, count, ALWAYS),
                                         {0}};
static const field_type cause_type = WRITTEN_STRUCT(not_run_cause, cause_fields);

static const field_row backend_fields[] = {
    {"counts", offsetof(backend_digest, sums.counts), &counts_type, ALWAYS},
    {"ops", offsetof(backend_digest, sums.ops), MAP_TYPE(&operator_type), ALWAYS},
    {"kernels", offsetof(backend_digest, sums.kernels), MAP_TYPE(&counts_type), ALWAYS},
    {"covered", offsetof(backend_digest, sums.covered), &covered_type, ALWAYS},
    {"largest", offsetof(backend_digest, sums.largest), &largest_type, ALWAYS},
    {"passed_over", offsetof(backend_digest, not_run), LIST_TYPE(&cause_type), ALWAYS},
    FIELD(backend_digest, share, ALWAYS),
    FIELD(backend_digest, untested, UNLESS_EMPTY),
    FIELD_OF_TYPE(backend_digest, links, MAP_TYPE(&text_type), ALWAYS),
    {0}};
static const field_type backend_type = WRITTEN_STRUCT(backend_digest, backend_fields);

static const field_row case_fields[] = {
    FIELD(case_digest, name, ALWAYS),
    FIELD(case_digest, backend, ALWAYS),
    FIELD(case_digest, seconds, ALWAYS),
    FIELD(case_digest, reason, UNLESS_EMPTY),
    FIELD_NAMED("told", case_digest, failure_text, UNLESS_EMPTY),
    FIELD_NAMED("file", case_digest, sums.file, UNLESS_EMPTY),
    FIELD_NAMED("line", case_digest, sums.line, UNLESS_EMPTY),
    FIELD_NAMED("strict_failures", case_digest, sums.strict_failures, UNLESS_EMPTY),
    FIELD_NAMED("why", case_digest, sums.why_not_run, UNLESS_EMPTY),
    FIELD_NAMED("first_failure", case_digest, sums.first_failure, UNLESS_EMPTY),
    {"counts", offsetof(case_digest, sums.counts), &counts_type, ALWAYS},
    {"ops", offsetof(case_digest, sums.ops), &count_map_type, UNLESS_EMPTY},
    {0}};
static const field_type case_type = WRITTEN_STRUCT(case_digest, case_fields);

static const field_row group_fields[] = {
    FIELD(group_digest, title, ALWAYS),
    FIELD(group_digest, backends, ALWAYS),
    FIELD(group_digest, kernels, ALWAYS),
    FIELD(group_digest, processors, UNLESS_EMPTY),
    FIELD(group_digest, reason, ALWAYS),
    FIELD_OF_TYPE(group_digest, verdict, &verdict_type, ALWAYS),
    FIELD(group_digest, count, ALWAYS),
    FIELD(group_digest, case_count, ALWAYS),
    FIELD(group_digest, ops, ALWAYS),
    FIELD(group_digest, types, ALWAYS),
    FIELD(group_digest, layouts, ALWAYS),
    FIELD(group_digest, cases, ALWAYS),
    FIELD(group_digest, ids, ALWAYS),
    FIELD(group_digest, when, UNLESS_EMPTY),
    FIELD(group_digest, where, ALWAYS),
    FIELD_OF_TYPE(group_digest, example, POINTER_TO(&record_type), ALWAYS),
    FIELD_NAMED("told", group_digest, failure_text, ALWAYS),
    {0}};
static const field_type group_type = WRITTEN_STRUCT(group_digest, group_fields);

static const field_row changed_fields[] = {FIELD(changed_case, backend, ALWAYS),
                                           FIELD_NAMED("case", changed_case, case_name, ALWAYS),
                                           FIELD(changed_case, id, ALWAYS),
                                           FIELD(changed_case, count, ALWAYS),
                                           {0}};
static const field_type changed_type = WRITTEN_STRUCT(changed_case, changed_fields);

static const field_row change_fields[] = {
    FIELD(change_list, title, ALWAYS),
    FIELD(change_list, count, ALWAYS),
    FIELD(change_list, case_count, ALWAYS),
    FIELD_OF_TYPE(change_list, cases, LIST_TYPE(&changed_type), ALWAYS),
    {0}};
static const field_type change_type = WRITTEN_STRUCT(change_list, change_fields);

static const field_row changes_fields[] = {
    {"broke", offsetof(baseline_changes, of[CHANGE_BROKE]), &change_type, ALWAYS},
    {"fixed", offsetof(baseline_changes, of[CHANGE_FIXED]), &change_type, ALWAYS},
    {"no_longer_run", offsetof(baseline_changes, of[CHANGE_NO_LONGER_RUN]), &change_type, ALWAYS},
    {0}};
static const field_type changes_type = WRITTEN_STRUCT(baseline_changes, changes_fields);

static const char *const state_words[] = {"passed", "failed", "incomplete", "empty", NULL};

static const field_row digest_fields[] = {
    FIELD_OF_TYPE(run_digest, state, WORD_TYPE(state_words), ALWAYS),
    FIELD_NAMED("trouble", run_digest, run_error, UNLESS_EMPTY),
    FIELD(run_digest, planned, ALWAYS),
    FIELD(run_digest, records, ALWAYS),
    FIELD_OF_TYPE(run_digest, total, &counts_type, ALWAYS),
    FIELD(run_digest, notes, ALWAYS),
    FIELD_OF_TYPE(run_digest, cases, LIST_TYPE(&case_type), ALWAYS),
    FIELD_OF_TYPE(run_digest, groups, LIST_TYPE(&group_type), ALWAYS),
    FIELD(run_digest, more_groups, ALWAYS),
    FIELD_OF_TYPE(run_digest, changes, POINTER_TO(&changes_type), UNLESS_EMPTY),
    {0}};
static const field_type digest_type = WRITTEN_STRUCT(run_digest, digest_fields);

/* The head without its backends. The seed is text, since a browser would round it. */
static any_value run_value(memory_pool *pool, const run_head *head) {
    run_head shown = *head;
    shown.backends.items = NULL;
    const any_value run = fields_to_value(pool, &head_type, &shown);
    for (int64_t i = 0; i < run.children.count; i++) {
        if (strcmp(run.children.items[i].key, "seed") == 0) {
            run.children.items[i] =
                (any_value){ANY_TEXT, "seed", .text = pool_format(pool, "%" PRId64, head->seed)};
        }
    }
    return run;
}

/* Its sums, and what the head says of it but for the long lists. */
static any_value backend_value(memory_pool *pool, const backend_digest *target) {
    backend_info shown = *target->info;
    shown.known = (rule_list){0};
    shown.seconds = (string_map){0};
    any_value value = fields_to_value(pool, &backend_type, target);
    const value_list described = members_of(fields_to_value(pool, &backend_info_type, &shown));
    any_value member;
    EACH_ITEM (member, described) {
        if (find_member(value.children, member.key).kind == ANY_ABSENT) {
            add_member(pool, &value.children, member.key, member);
        }
    }
    return value;
}

/* With no '<' left in it, no text can end the script element that holds it. */
static void write_inert(FILE *out, const char *text) {
    for (; *text; text++) {
        if (*text == '<') {
            fputs("\\u003c", out);
        } else {
            fputc(*text, out);
        }
    }
}

void write_page_data(FILE *out, const run_digest *digest) {
    memory_pool pool = {0};
    any_value backends = {.kind = ANY_LIST};
    for (int64_t i = 0; i < digest->backends.count; i++) {
        LIST_APPEND(&pool, backends.children, backend_value(&pool, &digest->backends.items[i]));
    }
    any_value formats = {.kind = ANY_LIST};
    for (plumb_dtype dtype = 0; dtype < REF_DTYPE_COUNT; dtype++) {
        LIST_APPEND(&pool, formats.children, any_text(ref_format_of(dtype)->name));
    }
    any_value data = fields_to_value(&pool, &digest_type, digest);
    add_member(&pool, &data.children, "run", run_value(&pool, digest->head));
    add_member(&pool, &data.children, "backends", backends);
    add_member(&pool, &data.children, "formats", formats);
    char *text = json_text(data, (json_style){.digits = 9, .sorted = true});
    write_inert(out, text);
    free(text);
    pool_free(&pool);
}

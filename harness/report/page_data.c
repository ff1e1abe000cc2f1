/* The digest under the names that reports/assets/data.js reads. */
#include <inttypes.h>

#include "harness/report/page_cells.h"
#include "harness/report/writers.h"

#define MOST_CASE_CELLS 4000

static const field_row counts_fields[] = {
    FIELD_NAMED("pass", verdict_counts, of[VERDICT_PASS], UNLESS_EMPTY),
    FIELD_NAMED("fail", verdict_counts, of[VERDICT_FAIL], UNLESS_EMPTY),
    FIELD_NAMED("unsupported", verdict_counts, of[VERDICT_UNSUPPORTED], UNLESS_EMPTY),
    FIELD_NAMED("skipped", verdict_counts, of[VERDICT_SKIPPED], UNLESS_EMPTY),
    FIELD_NAMED("xfail", verdict_counts, of[VERDICT_XFAIL], UNLESS_EMPTY),
    {0}};
static const field_type counts_type = WRITTEN_STRUCT(verdict_counts, counts_fields);

static const field_row backend_fields[] = {
    {"counts", offsetof(backend_digest, sums.counts), &counts_type, ALWAYS},
    FIELD(backend_digest, share, ALWAYS),
    FIELD(backend_digest, untested, UNLESS_EMPTY),
    FIELD_OF_TYPE(backend_digest, links, MAP_TYPE(&text_type), ALWAYS),
    {0}};
static const field_type backend_type = WRITTEN_STRUCT(backend_digest, backend_fields);

static const field_row case_fields[] = {
    FIELD(case_digest, name, ALWAYS),
    FIELD(case_digest, backend, ALWAYS),
    FIELD_NAMED("file", case_digest, sums.file, UNLESS_EMPTY),
    FIELD_NAMED("line", case_digest, sums.line, UNLESS_EMPTY),
    {"cells", offsetof(case_digest, sums.cells), MAP_TYPE(&counts_type), ALWAYS},
    {0}};
static const field_type case_type = WRITTEN_STRUCT(case_digest, case_fields);

static const field_row spread_fields[] = {
    FIELD(stored_spread, axes, ALWAYS), FIELD(stored_spread, map, ALWAYS), {0}};
static const field_type spread_type = WRITTEN_STRUCT(stored_spread, spread_fields);

static const field_row part_fields[] = {
    FIELD(group_part, backend, ALWAYS),
    FIELD(group_part, op, ALWAYS),
    FIELD(group_part, cell, ALWAYS),
    FIELD(group_part, count, ALWAYS),
    FIELD(group_part, ids, UNLESS_EMPTY),
    FIELD(group_part, kernels, UNLESS_EMPTY),
    FIELD_NAMED("told", group_part, failure_text, UNLESS_EMPTY),
    FIELD(group_part, rerun, UNLESS_EMPTY),
    FIELD(group_part, shrink, UNLESS_EMPTY),
    FIELD_OF_TYPE(group_part, spread, POINTER_TO(&spread_type), UNLESS_EMPTY),
    FIELD(group_part, shape, UNLESS_EMPTY),
    {0}};
static const field_type part_type = WRITTEN_STRUCT(group_part, part_fields);

static const field_row group_fields[] = {
    FIELD(group_digest, reason, ALWAYS),
    FIELD_OF_TYPE(group_digest, verdict, &verdict_type, ALWAYS),
    FIELD(group_digest, known, UNLESS_EMPTY),
    FIELD(group_digest, case_count, ALWAYS),
    FIELD(group_digest, cases, ALWAYS),
    FIELD(group_digest, when, UNLESS_EMPTY),
    FIELD(group_digest, where, UNLESS_EMPTY),
    FIELD(group_digest, processors, UNLESS_EMPTY),
    FIELD_OF_TYPE(group_digest, parts, LIST_TYPE(&part_type), ALWAYS),
    {0}};
static const field_type group_type = WRITTEN_STRUCT(group_digest, group_fields);

static const field_row changed_fields[] = {
    FIELD(changed_variants, backend, ALWAYS),   FIELD(changed_variants, op, ALWAYS),
    FIELD(changed_variants, cell, ALWAYS),      FIELD(changed_variants, id, ALWAYS),
    FIELD(changed_variants, count, ALWAYS),     FIELD(changed_variants, before, UNLESS_EMPTY),
    FIELD(changed_variants, now, UNLESS_EMPTY), {0}};
static const field_type changed_type = WRITTEN_STRUCT(changed_variants, changed_fields);

static const field_row change_fields[] = {
    FIELD(change_list, title, ALWAYS),
    FIELD(change_list, count, ALWAYS),
    FIELD_OF_TYPE(change_list, cells, LIST_TYPE(&changed_type), ALWAYS),
    {0}};
static const field_type change_type = WRITTEN_STRUCT(change_list, change_fields);

static const field_row changes_fields[] = {
    FIELD(baseline_changes, name, ALWAYS),
    FIELD(baseline_changes, started, ALWAYS),
    FIELD(baseline_changes, version, ALWAYS),
    {"broke", offsetof(baseline_changes, of[CHANGE_BROKE]), &change_type, ALWAYS},
    {"new", offsetof(baseline_changes, of[CHANGE_NEW]), &change_type, ALWAYS},
    {"lost_precision", offsetof(baseline_changes, of[CHANGE_LOST_PRECISION]), &change_type, ALWAYS},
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

/* Those that failed come first. */
static any_value cases_value(memory_pool *pool, const run_digest *digest) {
    any_value cases = {.kind = ANY_LIST};
    int64_t cells = 0;
    for (int64_t i = 0; i < digest->cases.count && cells < MOST_CASE_CELLS; i++) {
        cells += digest->cases.items[i].sums.cells.count;
        LIST_APPEND(pool, cases.children,
                    fields_to_value(pool, &case_type, &digest->cases.items[i]));
    }
    return cases;
}

any_value page_data_of(memory_pool *pool, const run_digest *digest) {
    cell_tables shared = {.pool = pool};
    any_value backends = {.kind = ANY_LIST};
    for (int64_t i = 0; i < digest->backends.count; i++) {
        any_value backend = backend_value(pool, &digest->backends.items[i]);
        add_member(pool, &backend.children, "ops",
                   operators_value(&shared, &digest->backends.items[i]));
        LIST_APPEND(pool, backends.children, backend);
    }
    any_value formats = {.kind = ANY_LIST};
    for (plumb_dtype dtype = 0; dtype < REF_DTYPE_COUNT; dtype++) {
        LIST_APPEND(pool, formats.children, any_text(ref_format_of(dtype)->name));
    }
    any_value data = fields_to_value(pool, &digest_type, digest);
    const any_value cases = cases_value(pool, digest);
    add_member(pool, &data.children, "run", run_value(pool, digest->head));
    add_member(pool, &data.children, "backends", backends);
    add_member(pool, &data.children, "formats", formats);
    add_member(pool, &data.children, "cases", cases);
    add_member(pool, &data.children, "cases_are_cut",
               any_integer(cases.children.count < digest->cases.count));
    add_cell_tables(&shared, &data.children);
    return data;
}

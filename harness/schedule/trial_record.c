#include "harness/schedule/trial_record.h"

#include "harness/base/allocate.h"
#include "harness/base/text.h"
#include "harness/results/tally.h"
#include "harness/schedule/rerun.h"

static stored_spread *spread_of(memory_pool *pool, const spread *bad, const ref_view *output) {
    const map_frame frame = map_frame_of(output);
    const int64_t axes[] = {frame.row_axis, frame.column_axis};
    const int shown = (axes[0] >= 0) + (axes[1] >= 0);
    stored_spread stored = {.first = integer_list_of(pool, bad->first, output->rank),
                            .last = integer_list_of(pool, bad->last, output->rank),
                            .step = integer_list_of(pool, bad->step, output->rank),
                            .depth = bad->depth,
                            .axes = integer_list_of(pool, axes + 2 - shown, shown)};
    LIST_ALLOCATE(pool, stored.map, frame.rows);
    for (int64_t row = 0; row < frame.rows; row++) {
        char *cells = pool_allocate(pool, frame.columns + 1);
        for (int64_t column = 0; column < frame.columns; column++) {
            cells[column] = ".123456789u"[bad->map[row][column]];
        }
        stored.map.items[row] = cells;
    }
    return pool_copy(pool, &stored, sizeof stored);
}

static void add_failure(result_record *record, const run_plan *plan, const finished_trial *done) {
    memory_pool *pool = &record->pool;
    const comparison *elements = &done->result->elements;
    const ref_problem *oracle = &done->ran->data->oracle;
    const ref_view *output = &oracle->outputs[done->result->judged_output];
    record->bad_output = done->result->judged_output;
    settings_add_scales(&record->settings, oracle);
    record->reason = reason_words[done->result->reason];
    record->bad = (optional_integer){elements->bad, true};
    LIST_ALLOCATE(pool, record->first_bad, elements->shown);
    for (int i = 0; i < elements->shown; i++) {
        const bad_element *bad = &elements->first[i];
        record->first_bad.items[i] =
            (stored_bad_element){.index = integer_list_of(pool, bad->index, output->rank),
                                 .expected = bad->expected,
                                 .actual = bad->actual,
                                 .bound = bad->bound,
                                 .unwritten = bad->unwritten};
    }
    if (elements->where.any) {
        record->spread = spread_of(pool, &elements->where, output);
    }
    if (done->result->output) {
        record->printed = pool_text(pool, done->result->output);
    }
    add_rerun_commands(record, plan, done->target);
}

static void add_comparison(result_record *record, const finished_trial *done) {
    const verdict *result = done->result;
    record->compared = result->elements.compared;
    record->worst = (optional_real){result->elements.worst, true};
    if (done->ran->data->random) {
        record->aggregate = (optional_real){result->aggregate, true};
    }
    record->span_bytes = (optional_integer){result->span_bytes, true};
    record->workspace_bytes = (optional_integer){(int64_t)result->workspace_bytes, true};
}

static any_value changed_settings(memory_pool *pool, const variant_settings *settings,
                                  unsigned changed) {
    static const struct {
        unsigned bit;
        const char *key;
    } keys[] = {{FIT_REGION, "region"},
                {FIT_MEMORY, "memory"},
                {FIT_LAYOUT, "layout"},
                {FIT_THREADS, "threads"},
                {FIT_LIFECYCLE, "lifecycle"}};
    const value_list all = members_of(fields_to_value(pool, &settings_type, settings));
    any_value chosen = {.kind = ANY_MAPPING};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const any_value value = find_member(all, keys[i].key);
        if (changed & keys[i].bit) {
            add_member(pool, &chosen.children, keys[i].key,
                       value.kind == ANY_ABSENT ? (any_value){.kind = ANY_NULL} : value);
        }
    }
    return chosen;
}

static void add_fitting(result_record *record, const finished_trial *done) {
    memory_pool *pool = &record->pool;
    const variant_settings stated =
        settings_of(pool, &done->cursor->problem, &done->cursor->variant);
    record->fitted = changed_settings(pool, &record->settings, done->ran->changed);
    record->refused = changed_settings(pool, &stated, done->ran->changed);
    record->refusal = done->ran->is_stand_in ? "" : pool_text(pool, done->refusal);
}

result_record *record_of_trial(const run_plan *plan, const finished_trial *done) {
    const verdict *result = done->result;
    const matrix_cursor *cursor = done->cursor;
    const variant_to_run *ran = done->ran;
    const problem_spec *problem =
        ran->changed || ran->is_stand_in ? ran->data->spec : &cursor->problem;
    result_record *record = record_new();
    memory_pool *pool = &record->pool;
    record->id = pool_text(pool, ran->id);
    record->backend = done->target->name;
    record->op = cursor->problem.oracle.op->name;
    record->verdict = result->kind;
    record->message = *result->unchecked && result->kind == VERDICT_PASS
                          ? pool_format(pool, "not checked: %s", result->unchecked)
                          : pool_text(pool, result->message);
    if (has_run(result->kind)) {
        record->kernel =
            *result->kernel
                ? pool_take_text(pool, text_printable(result->kernel, strlen(result->kernel)))
                : done->target->handshake.kernel;
    }
    record->case_name = cursor->in.spec->name;
    record->file = cursor->in.spec->at.path;
    record->line = cursor->in.spec->at.line;
    record->settings = settings_of(pool, problem, ran->variant);
    record->stands_in_for = ran->is_stand_in ? pool_text(pool, cursor->id) : "";
    if (ran->changed) {
        add_fitting(record, done);
    }
    record->invalid = cursor->problem.forbidden;
    record->unchecked = pool_text(pool, result->unchecked);
    record->unjudged = result->elements.unjudged;
    record->weak = result->kind == VERDICT_PASS && result->weak;
    record->replayed_tasks =
        (optional_integer){result->replayed_tasks, cursor->variant.schedule == SCHEDULE_REPLAY};
    if (result->elements.compared > 0) {
        add_comparison(record, done);
    }
    if (result->kind == VERDICT_FAIL) {
        add_failure(record, plan, done);
    }
    return record;
}

void record_fail_late(result_record *record, const run_plan *plan, const backend *target,
                      const verdict *result) {
    record->verdict = VERDICT_FAIL;
    record->reason = reason_words[result->reason];
    record->message = pool_text(&record->pool, result->message);
    record->weak = false;
    if (!record->bad.present) {
        record->bad = (optional_integer){0, true};
        LIST_ALLOCATE(&record->pool, record->first_bad, 0);
    }
    add_rerun_commands(record, plan, target);
}

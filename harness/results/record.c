#include "harness/results/record.h"

#include "harness/results/json.h"

const field_type verdict_type = {TYPE_WORD, sizeof(verdict_kind), .words = verdict_words};

static const field_row element_fields[] = {
    FIELD(stored_bad_element, index, UNLESS_EMPTY),     FIELD(stored_bad_element, expected, ALWAYS),
    FIELD(stored_bad_element, actual, ALWAYS),          FIELD(stored_bad_element, bound, ALWAYS),
    FIELD(stored_bad_element, unwritten, UNLESS_EMPTY), {0}};
static const field_type element_type = STORED_STRUCT(stored_bad_element, element_fields, others);

static const field_row spread_fields[] = {FIELD(stored_spread, first, UNLESS_EMPTY),
                                          FIELD(stored_spread, last, UNLESS_EMPTY),
                                          FIELD(stored_spread, step, UNLESS_EMPTY),
                                          FIELD(stored_spread, depth, ALWAYS),
                                          FIELD(stored_spread, axes, UNLESS_EMPTY),
                                          FIELD(stored_spread, map, UNLESS_EMPTY),
                                          {0}};
static const field_type spread_type = STORED_STRUCT(stored_spread, spread_fields, others);

static const field_row record_fields[] = {
    FIELD(result_record, id, UNLESS_EMPTY),
    FIELD(result_record, backend, UNLESS_EMPTY),
    FIELD(result_record, kernel, UNLESS_EMPTY),
    FIELD(result_record, op, UNLESS_EMPTY),
    FIELD_OF_TYPE(result_record, verdict, &verdict_type, UNLESS_EMPTY),
    FIELD(result_record, message, UNLESS_EMPTY),
    FIELD_NAMED("case", result_record, case_name, UNLESS_EMPTY),
    FIELD(result_record, file, UNLESS_EMPTY),
    FIELD(result_record, line, UNLESS_EMPTY),
    FIELD_OF_TYPE(result_record, settings, &settings_type, ALWAYS),
    FIELD(result_record, fitted, UNLESS_EMPTY),
    FIELD(result_record, refused, UNLESS_EMPTY),
    FIELD(result_record, refusal, UNLESS_EMPTY),
    FIELD(result_record, stands_in_for, UNLESS_EMPTY),
    FIELD(result_record, invalid, UNLESS_EMPTY),
    FIELD(result_record, unchecked, UNLESS_EMPTY),
    FIELD(result_record, compared, UNLESS_EMPTY),
    FIELD(result_record, worst, UNLESS_EMPTY),
    FIELD(result_record, aggregate, UNLESS_EMPTY),
    FIELD(result_record, span_bytes, UNLESS_EMPTY),
    FIELD(result_record, workspace_bytes, UNLESS_EMPTY),
    FIELD(result_record, replayed_tasks, UNLESS_EMPTY),
    FIELD(result_record, unjudged, UNLESS_EMPTY),
    FIELD(result_record, weak, UNLESS_EMPTY),
    FIELD(result_record, reason, UNLESS_EMPTY),
    FIELD(result_record, bad, UNLESS_EMPTY),
    FIELD(result_record, bad_output, UNLESS_EMPTY),
    FIELD_OF_TYPE(result_record, first_bad, LIST_TYPE(&element_type), UNLESS_EMPTY),
    FIELD_OF_TYPE(result_record, spread, POINTER_TO(&spread_type), UNLESS_EMPTY),
    FIELD(result_record, printed, UNLESS_EMPTY),
    FIELD(result_record, rerun, UNLESS_EMPTY),
    FIELD(result_record, shrink, UNLESS_EMPTY),
    FIELD(result_record, after, UNLESS_EMPTY),
    FIELD(result_record, dump, UNLESS_EMPTY),
    FIELD(result_record, known, UNLESS_EMPTY),
    {0}};
const field_type record_type = STORED_STRUCT(result_record, record_fields, others);

result_record *record_new(void) {
    memory_pool pool = {0};
    result_record *record = fields_new(&pool, &record_type);
    record->pool = pool;
    return record;
}

result_record *record_parse(const char *text, size_t length) {
    memory_pool pool = {0};
    result_record *record = read_json(&pool, &record_type, text, length);
    if (record) {
        record->pool = pool;
    } else {
        pool_free(&pool);
    }
    return record;
}

int64_t record_write(FILE *out, const result_record *record) {
    /* A failure's values must read back exactly. Nine digits do that for an f32 attribute. */
    return write_json_line(out, &record_type, record, record->first_bad.items ? 17 : 9);
}

void record_free(result_record *record) {
    if (record) {
        pool_free(&record->pool);
    }
}

/* One variant on one backend: a line of results.jsonl. docs/results.md describes each field. A text
 * that a record lacks is "". */
#ifndef HARNESS_RESULTS_RECORD_H
#define HARNESS_RESULTS_RECORD_H

#include <string.h>

#include "harness/judge/verdict.h"
#include "harness/results/settings.h"

typedef struct {
    integer_list index;
    double expected, actual, bound;
    bool unwritten;
    value_list others;
} stored_bad_element;

/* Where the bad elements lie. judge/spread.h explains the members. */
typedef struct {
    integer_list first, last, step;
    int64_t depth;
    integer_list axes; /* Of the map. */
    text_list map;     /* Rows of '.' for right, a digit for wrong and 'u' for unwritten. */
    value_list others;
} stored_spread;

typedef struct {
    const char *id, *backend, *kernel, *op;
    verdict_kind verdict;
    const char *message;
    const char *case_name, *file;
    int64_t line;
    variant_settings settings;
    /* Of a fitted variant: the changed settings as they ran and as they were refused, and why. */
    any_value fitted, refused;
    const char *refusal;
    const char *stands_in_for; /* The id of a refused variant, whose record comes next. */
    bool invalid, weak;
    const char *unchecked;
    int64_t compared, unjudged;
    optional_real worst, aggregate;
    optional_integer span_bytes, workspace_bytes, replayed_tasks;

    /* Of a failure. */
    const char *reason; /* A word, which a later release may have added. */
    optional_integer bad;
    int64_t bad_output; /* Which output the bad elements are of. */
    LIST_OF(stored_bad_element) first_bad;
    stored_spread *spread; /* Or NULL. */
    const char *printed, *rerun, *shrink, *after, *dump, *known;

    value_list others;
    memory_pool pool; /* Holds the record, and all of it that does not last for the whole run. */
} result_record;

extern const field_type record_type, verdict_type;

/* An empty one. */
result_record *record_new(void);

/* NULL unless the text is a JSON object. */
result_record *record_parse(const char *text, size_t length);

/* Returns the bytes that it wrote, or -1. */
int64_t record_write(FILE *out, const result_record *record);

/* Takes NULL too. */
void record_free(result_record *record);

static inline bool is_stand_in(const result_record *record) {
    return record->stands_in_for && *record->stands_in_for;
}

static inline bool is_fitted(const result_record *record) {
    return record->fitted.kind != ANY_ABSENT;
}

/* The id under which its case file has it. */
static inline const char *stated_id(const result_record *record) {
    return is_stand_in(record) ? record->stands_in_for : record->id;
}

static inline bool has_reason(const result_record *record, failure_reason reason) {
    return strcmp(record->reason, reason_words[reason]) == 0;
}

#endif

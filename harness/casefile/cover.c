#include "harness/casefile/cover.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/casefile/covering.h"
#include "harness/casefile/exclude.h"
#include "harness/casefile/matrix.h"
#include "ref/features.h"

_Static_assert(MAX_ENTRIES <= MOST_COVERED_AXES, "every key can be an axis");

/* The axes that make a problem come first, so that sorted rows of one problem lie together. */
static void list_axes(case_spec *spec, bool how_to_run) {
    selected_rows *chosen = &spec->chosen;
    for (int i = 0; i < spec->entry_count - spec->default_fills; i++) {
        if (spec->entries[i].count > 1 && says_how_to_run(spec->entries[i].kind) == how_to_run) {
            chosen->entries[chosen->axis_count++] = i;
        }
    }
}

static bool is_constrained(const case_spec *spec, int entry) {
    return (spec->invalid == INVALID_SKIP && !says_how_to_run(spec->entries[entry].kind)) ||
           excluding_axes(spec) >> entry & 1;
}

/* The operator is mixed in, so that those which share a kernel and a sweep try different rows. */
static uint64_t key_of(const case_spec *spec) {
    const key_kind sources[] = {KEY_OP, KEY_SEED};
    uint64_t key = 0;
    for (int i = 0; i < COUNT_OF(sources); i++) {
        const int entry = spec->settings[sources[i]];
        value_buffer buffer;
        const label text = entry < 0 ? (label){"0"}
                                     : label_of(setting_words[sources[i]],
                                                entry_value(&spec->entries[entry], 0, &buffer));
        key = hash_text(key, text.text);
    }
    return key;
}

/* Where the operator decides which rows there are, those that any backend can read come first. One
 * that sets no feature then still gets a whole cover. */
typedef struct {
    matrix_cursor *cursor;
    bool with_features, met_features;
} row_filter;

static bool allows(void *context, const int32_t *row) {
    row_filter *filter = context;
    const problem_spec *problem = &filter->cursor->problem;
    if (!matrix_allows(filter->cursor, row)) {
        return false;
    }
    const bool waits = !filter->with_features && filter->cursor->has_problem &&
                       ref_features_needed(&problem->oracle, false);
    filter->met_features = filter->met_features || waits;
    return !waits;
}

static bool allow_features(void *context) {
    row_filter *filter = context;
    const bool allows_more = filter->met_features && !filter->with_features;
    filter->with_features = true;
    return allows_more;
}

static int compare_rows(const void *a, const void *b, void *axis_count) {
    const int32_t *x = a;
    const int32_t *y = b;
    int order = 0;
    for (int i = 0; order == 0 && i < *(int *)axis_count; i++) {
        order = x[i] - y[i];
    }
    return order;
}

static void group_by_problem(case_spec *spec, int64_t row_count, int problem_axes) {
    selected_rows *chosen = &spec->chosen;
    int64_t groups = 0;
    if (row_count > 0) {
        qsort_r(chosen->rows, row_count, chosen->axis_count * sizeof *chosen->rows, compare_rows,
                &chosen->axis_count);
    }
    chosen->starts = allocate(row_count + 1, sizeof *chosen->starts);
    for (int64_t i = 0; i < row_count; i++) {
        const int32_t *row = chosen->rows + i * chosen->axis_count;
        if (i == 0 || compare_rows(row - chosen->axis_count, row, &problem_axes) != 0) {
            chosen->starts[groups++] = i;
        }
    }
    chosen->starts[groups] = row_count;
    spec->problem_count = groups * case_default_fill_count(spec);
}

bool cover_check_size(const case_spec *spec, diagnostics *log) {
    covering_request request = {.triples = spec->cover == 3};
    for (int i = 0; i < spec->entry_count - spec->default_fills; i++) {
        if (spec->entries[i].count > 1) {
            request.sizes[request.axis_count++] = spec->entries[i].count;
        }
    }
    return spec->cover == 0 || covering_combinations(&request) <= MAX_COMBINATIONS ||
           complain(log, spec->at, "a cover is of at most %d combinations", MAX_COMBINATIONS);
}

void cover_choose(case_spec *spec, diagnostics *log, int64_t *dropped) {
    selected_rows *chosen = &spec->chosen;
    if (spec->cover == 0) {
        return;
    }
    list_axes(spec, false);
    const int problem_axes = chosen->axis_count;
    list_axes(spec, true);
    covering_request request = {.axis_count = chosen->axis_count,
                                .triples = spec->cover == 3,
                                .key = key_of(spec),
                                .allows = allows,
                                .allow_more = allow_features};
    for (int i = 0; i < chosen->axis_count; i++) {
        request.sizes[i] = spec->entries[chosen->entries[i]].count;
        request.constrained |= (uint64_t)is_constrained(spec, chosen->entries[i]) << i;
    }
    row_filter filter = {.cursor = matrix_open(spec, log)};
    request.context = &filter;
    const covering array = covering_build(&request);
    matrix_close(filter.cursor);
    chosen->rows = array.rows;
    group_by_problem(spec, array.row_count, problem_axes);
    *dropped += spec->invalid == INVALID_SKIP ? array.impossible : 0;
}

#include "harness/casefile/cover.h"

#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"
#include "harness/casefile/covering.h"
#include "harness/casefile/exclude.h"
#include "harness/casefile/matrix.h"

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

static bool allows(void *cursor, const int32_t *row) {
    return matrix_allows(cursor, row);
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
                                .allows = allows};
    for (int i = 0; i < chosen->axis_count; i++) {
        request.sizes[i] = spec->entries[chosen->entries[i]].count;
        request.constrained |= (uint64_t)is_constrained(spec, chosen->entries[i]) << i;
    }
    request.context = matrix_open(spec, log);
    const covering array = covering_build(&request);
    matrix_close(request.context);
    chosen->rows = array.rows;
    group_by_problem(spec, array.row_count, problem_axes);
    *dropped += spec->invalid == INVALID_SKIP ? array.impossible : 0;
}

#include "harness/casefile/matrix.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/casefile/combination.h"
#include "harness/casefile/exclude.h"

/* Building a cover meets each value thousands of times. */
#define KEPT_LABELS 16

static label current_label(matrix_cursor *cursor, int i) {
    const char *key = cursor->in.spec->entries[i].key->text;
    if (cursor->indices[i] >= KEPT_LABELS) {
        return label_of(key, cursor->in.values[i]);
    }
    label *kept = &cursor->kept_labels[(int64_t)i * KEPT_LABELS + cursor->indices[i]];
    if (!*kept->text) {
        *kept = label_of(key, cursor->in.values[i]);
    }
    return *kept;
}

static void set_value(matrix_cursor *cursor, int i, int64_t index) {
    const case_entry *entry = &cursor->in.spec->entries[i];
    if (index != cursor->indices[i]) {
        cursor->indices[i] = index;
        cursor->in.values[i] = entry_value(entry, index, &cursor->buffers[i]);
        if (entry->in_matrix) {
            cursor->labels[i] = current_label(cursor, i);
        }
    }
}

matrix_cursor *matrix_open(const case_spec *spec, diagnostics *log) {
    matrix_cursor *cursor = allocate(1, sizeof *cursor);
    size_t longest_id = strlen(spec->name) + 1;
    cursor->in = (scope){.spec = spec, .log = log};
    cursor->kept_labels = allocate((size_t)spec->entry_count * KEPT_LABELS, sizeof(label));
    for (int i = 0; i < spec->entry_count; i++) {
        cursor->indices[i] = -1;
        set_value(cursor, i, 0);
        longest_id += strlen(spec->entries[i].key->text) + 2 + LABEL_SIZE;
    }
    cursor->id = allocate(longest_id, 1);
    return cursor;
}

void matrix_close(matrix_cursor *cursor) {
    problem_spec_free(&cursor->problem);
    free(cursor->kept_labels);
    free(cursor->id);
    free(cursor);
}

/* Sets the axes of one kind to combination `number`. The last axis turns fastest. */
static void choose(matrix_cursor *cursor, bool how_to_run, int64_t number) {
    const case_spec *spec = cursor->in.spec;
    for (int i = spec->entry_count - 1; i >= 0; i--) {
        const case_entry *entry = &spec->entries[i];
        if (says_how_to_run(entry->kind) == how_to_run) {
            set_value(cursor, i, number % entry->count);
            number /= entry->count;
        }
    }
}

/* An axis that the row leaves open, as a negative index, keeps its value. */
static void choose_row(matrix_cursor *cursor, const int32_t *row) {
    const selected_rows *chosen = &cursor->in.spec->chosen;
    for (int axis = 0; axis < chosen->axis_count; axis++) {
        if (row[axis] >= 0) {
            set_value(cursor, chosen->entries[axis], row[axis]);
        }
    }
}

static void choose_next_run(matrix_cursor *cursor) {
    const selected_rows *chosen = &cursor->in.spec->chosen;
    if (chosen->starts) {
        choose_row(cursor, chosen->rows + cursor->next_run++ * chosen->axis_count);
    } else {
        choose(cursor, true, cursor->next_run++);
    }
}

void matrix_seek(matrix_cursor *cursor, int64_t problem) {
    const case_spec *spec = cursor->in.spec;
    const int fills = case_default_fill_count(spec);
    problem_spec_free(&cursor->problem);
    cursor->has_problem = false;
    cursor->problem_number = problem;
    if (!spec->chosen.starts) {
        choose(cursor, false, problem);
        cursor->next_run = 0;
        cursor->end_run = spec->run_count;
        return;
    }
    if (spec->default_fills) {
        set_value(cursor, spec->entry_count - 1, problem % fills);
    }
    cursor->next_run = spec->chosen.starts[problem / fills];
    cursor->end_run = spec->chosen.starts[problem / fills + 1];
}

bool matrix_allows(matrix_cursor *cursor, const int32_t *row) {
    const case_spec *spec = cursor->in.spec;
    bool included = false;
    choose_row(cursor, row);
    for (int fill = 0; fill < case_default_fill_count(spec) && !included; fill++) {
        if (spec->default_fills && spec->exclusions) {
            set_value(cursor, spec->entry_count - 1, fill);
        }
        included = !is_excluded(spec, cursor->labels);
    }
    if (!included || spec->invalid != INVALID_SKIP) {
        return included;
    }
    /* A row with an error in it stays, so that the case is refused. */
    problem_spec_free(&cursor->problem);
    cursor->has_problem = read_problem(&cursor->in, &cursor->problem);
    return !cursor->has_problem || !cursor->problem.forbidden;
}

static void write_id(matrix_cursor *cursor, bool with_default_fill) {
    const case_spec *spec = cursor->in.spec;
    const int labelled = spec->entry_count - (spec->default_fills && !with_default_fill);
    char *end = stpcpy(cursor->id, spec->name);
    char separator = '/';
    for (int i = 0; i < labelled; i++) {
        if (spec->entries[i].in_matrix) {
            *end++ = separator;
            end = stpcpy(end, spec->entries[i].key->text);
            *end++ = '=';
            end = stpcpy(end, cursor->labels[i].text);
            separator = ',';
        }
    }
}

static void report_forbidden(matrix_cursor *cursor) {
    const case_spec *spec = cursor->in.spec;
    const ref_error *refusal = &cursor->problem.refusal;
    const int named = case_find(spec, refusal->key);
    const int entry = named >= 0 ? named : spec->settings[KEY_INPUTS];
    const char *settings = strchr(cursor->id, '/');
    complain(cursor->in.log, cursor->in.values[entry]->at, "%s%s%s%s", refusal->text,
             settings ? " (with " : "", settings ? settings + 1 : "",
             settings ? "; exclude it, or set invalid: skip)" : "");
}

/* Goes through the variants of a problem that could not be read, for their errors alone. */
static void give_up_problem(matrix_cursor *cursor) {
    if (cursor->problem.forbidden && cursor->in.spec->invalid == INVALID_ERROR) {
        write_id(cursor, false);
        report_forbidden(cursor);
    }
    cursor->problem.forbidden = true;
    cursor->broken = true;
    read_variant(&cursor->in, &cursor->problem, &cursor->variant);
    while (cursor->next_run < cursor->end_run) {
        choose_next_run(cursor);
        read_variant(&cursor->in, &cursor->problem, &cursor->variant);
    }
}

bool matrix_next(matrix_cursor *cursor) {
    const case_spec *spec = cursor->in.spec;
    const problem_spec *problem = &cursor->problem;
    while (cursor->next_run < cursor->end_run) {
        choose_next_run(cursor);
        if (is_excluded(spec, cursor->labels)) {
            continue;
        }
        if (!cursor->has_problem && !read_problem(&cursor->in, &cursor->problem)) {
            give_up_problem(cursor);
            break;
        }
        cursor->has_problem = true;
        /* Where no input is drawn, the default fills are one variant. */
        const bool drawn = uses_case_fill(problem);
        if (spec->default_fills && !drawn && cursor->indices[spec->entry_count - 1] > 0) {
            break;
        }
        if (spec->default_fills && problem->fill.kind == FILL_SPARSE && !has_long_sums(problem)) {
            break;
        }
        write_id(cursor, drawn);
        const bool readable = read_variant(&cursor->in, problem, &cursor->variant);
        cursor->broken |= !readable;
        if (problem->forbidden && spec->invalid == INVALID_ERROR) {
            report_forbidden(cursor);
            cursor->broken = true;
        } else if (problem->forbidden && spec->invalid == INVALID_SKIP) {
            cursor->dropped++;
        } else if (readable) {
            return true;
        }
    }
    cursor->next_run = cursor->end_run;
    return false;
}

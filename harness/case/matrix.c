#include "harness/case/matrix.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "harness/base/hash.h"
#include "harness/base/text.h"
#include "harness/case/cover.h"
#include "harness/case/exclude.h"
#include "harness/case/problem.h"

#define SAMPLED_VARIANTS 50000

static void set_value(matrix_cursor *cursor, int i, int64_t index) {
    const case_entry *entry = &cursor->in.spec->entries[i];
    if (index != cursor->indices[i]) {
        cursor->indices[i] = index;
        cursor->in.values[i] = entry_value(entry, index, &cursor->buffers[i]);
        if (entry->in_matrix) {
            cursor->labels[i] = label_of(entry->key->text, cursor->in.values[i]);
        }
    }
}

matrix_cursor *matrix_open(const case_spec *spec, diagnostics *log) {
    matrix_cursor *cursor = allocate(1, sizeof *cursor);
    size_t longest_id = strlen(spec->name) + 1;
    cursor->in = (scope){.spec = spec, .log = log};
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
        if (spec->default_fills && spec->exclude) {
            set_value(cursor, spec->entry_count - 1, fill);
        }
        included = !is_excluded(spec, cursor->labels);
    }
    if (!included || spec->invalid != INVALID_SKIP) {
        return included;
    }
    /* A row with an error in it stays, so that the case is refused. */
    problem_spec_free(&cursor->problem);
    return !read_problem(&cursor->in, &cursor->problem) || !cursor->problem.forbidden;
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

typedef struct {
    uint64_t hash;
    int64_t index;
} value_mark;

static int compare_marks(const void *a, const void *b) {
    const value_mark *x = a;
    const value_mark *y = b;
    if (x->hash != y->hash) {
        return x->hash < y->hash ? -1 : 1;
    }
    return x->index < y->index ? -1 : x->index > y->index;
}

/* Two equal values would give two variants one id. */
static bool check_distinct(const case_entry *entry, diagnostics *log) {
    if (entry->span_count == 1) {
        return true;
    }
    value_buffer buffer;
    value_mark *marks = allocate(entry->count, sizeof *marks);
    for (int64_t i = 0; i < entry->count; i++) {
        const label text = label_of(entry->key->text, entry_value(entry, i, &buffer));
        marks[i] = (value_mark){hash_text(0, text.text), i};
    }
    qsort(marks, entry->count, sizeof *marks, compare_marks);
    bool ok = true;
    for (int64_t i = 1; i < entry->count; i++) {
        if (marks[i].hash == marks[i - 1].hash) {
            const node *value = entry_value(entry, marks[i].index, &buffer);
            const label text = label_of(entry->key->text, value);
            ok = complain(log, value->at, "the axis '%s' has the value %s twice", entry->key->text,
                          text.text);
        }
    }
    free(marks);
    return ok;
}

static bool is_in_name(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

/* Whether a value at or below this node holds the name. */
static bool mentions(const node *value, const char *name) {
    const char *text = value->kind == NODE_SCALAR ? value->text : "";
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name)) {
        if ((at == text || !is_in_name(at[-1])) && !is_in_name(at[strlen(name)])) {
            return true;
        }
    }
    bool found = false;
    for (int64_t i = 0; !found && i < value->count; i++) {
        found = mentions(value->kind == NODE_MAP ? map_value(value, i) : value->items[i], name);
    }
    return found;
}

/* An error may have kept a use from being read. Then only a name that stands nowhere is unused. */
static bool check_extents_used(const scope *in, bool all_was_read) {
    bool ok = true;
    for (int i = 0; i < in->spec->entry_count; i++) {
        const node *key = in->spec->entries[i].key;
        if (in->spec->entries[i].kind == KEY_EXTENT && !(in->used_extents >> i & 1) &&
            (all_was_read || !mentions(in->spec->written, key->text))) {
            ok = complain(in->log, key->at, "nothing uses the extent '%s'", key->text);
        }
    }
    return ok;
}

/* Returns whether any variant may be left. Once the run is refused anyway, a large matrix is only
 * sampled for more errors, so that the refusal comes soon. */
static bool check_variants(matrix_cursor *cursor) {
    const case_spec *spec = cursor->in.spec;
    int64_t samples = ref_max(SAMPLED_VARIANTS / spec->run_count, 1);
    bool sampling = false;
    bool any = false;
    for (int64_t i = 0; i < spec->problem_count && samples > 0; i++) {
        sampling = sampling || (cursor->in.log->count > 0 && spec->problem_count - i > samples);
        samples -= sampling;
        matrix_seek(cursor, sampling ? (int64_t)(hash_at(0, i) % spec->problem_count) : i);
        while (matrix_next(cursor)) {
            any = true;
        }
    }
    return any || sampling;
}

bool matrix_check(case_spec *spec, diagnostics *log, int64_t *dropped) {
    if (!cover_check_size(spec, log)) {
        return false;
    }
    bool ok = check_exclusions(spec, log);
    if (!ok) {
        /* The values are still checked, but what the rules may have meant to drop is no error. */
        spec->exclude = NULL;
        spec->invalid = INVALID_REJECT;
    }
    cover_choose(spec, log, dropped);
    for (int i = 0; i < spec->entry_count; i++) {
        ok = check_distinct(&spec->entries[i], log) && ok;
    }
    matrix_cursor *cursor = matrix_open(spec, log);
    const bool any = check_variants(cursor);
    ok = ok && !cursor->broken;
    if (ok && !any) {
        ok = complain(log, spec->at, "no variant is left: each is excluded or invalid%s%s",
                      cursor->problem.forbidden ? ", the last because " : "",
                      cursor->problem.forbidden ? cursor->problem.refusal.text : "");
    }
    ok = check_extents_used(&cursor->in, ok && log->count == 0) && ok;
    *dropped += cursor->dropped;
    matrix_close(cursor);
    return ok;
}

#include "harness/known/pattern.h"

#include <math.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/casefile/case.h"

/* Each pattern costs a few passes over its case, both to find and to use. */
#define MOST_SEARCHES 128

/* `choices` and `value` each end at a comma. */
static bool is_among(const char *choices, const char *value) {
    const size_t length = strcspn(value, ",");
    for (const char *choice = choices;; choice++) {
        const size_t choice_length = strcspn(choice, "|,");
        if (choice_length == length && memcmp(choice, value, length) == 0) {
            return true;
        }
        choice += choice_length;
        if (*choice != '|') {
            return false;
        }
    }
}

static bool id_meets(const char *id, const char *condition) {
    const size_t length = strcspn(condition, "=,") + 1;
    for (const char *axis = strchr(id, '/'); axis; axis = strchr(axis + 1, ',')) {
        if (condition[length - 1] == '=' && strncmp(axis + 1, condition, length) == 0) {
            return is_among(condition + length, axis + 1 + length);
        }
    }
    return false;
}

bool pattern_names(const char *pattern, const char *id) {
    const size_t length = strcspn(pattern, "/");
    bool named = length == strcspn(id, "/") && memcmp(pattern, id, length) == 0;
    for (const char *at = strchr(pattern, '/'); named && at; at = strchr(at + 1, ',')) {
        named = id_meets(id, at + 1);
    }
    return named;
}

/* One value of one axis. */
typedef struct {
    const char *text; /* AXIS=VALUE, within an id. */
    int axis;
    bool chosen;
    int64_t gained, barred; /* Rows with this value that a pattern should name, and must not. */
} choice;

typedef enum { ROW_BARRED, ROW_WANTED, ROW_NAMED } row_state;

/* The variants of a case, and the pattern in hand. */
typedef struct {
    size_t row_count, choice_count;
    int axis_count;
    row_state *states;
    int *cells; /* A choice for each row and axis. Choice 0 stands for an axis that an id lacks. */
    choice *choices;
    bool fixed[MAX_ENTRIES]; /* The axes that the pattern has. */
} table;

static int number_of(json_t *numbers, const char *key, size_t length) {
    if (!json_object_getn(numbers, key, length)) {
        json_object_setn_new_nocheck(numbers, key, length,
                                     json_integer((json_int_t)json_object_size(numbers)));
    }
    return (int)json_integer_value(json_object_getn(numbers, key, length));
}

static table table_of(const json_t *ids, const json_t *wanted) {
    table all = {.row_count = json_array_size(ids), .choice_count = 1};
    json_t *axes = json_object();
    json_t *values = json_object();
    const json_t *id;
    EACH_ITEM (id, ids) {
        for (const char *at = strchr(text_of(id), '/'); at; at = strchr(at + 1, ',')) {
            number_of(axes, at + 1, strcspn(at + 1, "=,"));
        }
    }
    all.axis_count = (int)ref_min((int64_t)json_object_size(axes), MAX_ENTRIES);
    all.states = allocate(all.row_count, sizeof *all.states);
    all.cells = allocate(all.row_count * all.axis_count, sizeof *all.cells);
    all.choices = allocate(1, sizeof *all.choices);
    EACH_ITEM (id, ids) {
        all.states[id_at] = json_object_get(wanted, text_of(id)) ? ROW_WANTED : ROW_BARRED;
        for (const char *at = strchr(text_of(id), '/'); at; at = strchr(at + 1, ',')) {
            const int axis = number_of(axes, at + 1, strcspn(at + 1, "=,"));
            if (axis >= all.axis_count) {
                continue;
            }
            const int number = 1 + number_of(values, at + 1, strcspn(at + 1, ","));
            if ((size_t)number == all.choice_count) {
                all.choices = grow(all.choices, all.choice_count, sizeof(choice));
                all.choices[all.choice_count++] = (choice){.text = at + 1, .axis = axis};
            }
            all.cells[id_at * all.axis_count + axis] = number;
        }
    }
    json_decref(axes);
    json_decref(values);
    return all;
}

static bool is_named(const table *all, size_t row) {
    const int *cells = all->cells + row * all->axis_count;
    for (int axis = 0; axis < all->axis_count; axis++) {
        if (all->fixed[axis] && !all->choices[cells[axis]].chosen) {
            return false;
        }
    }
    return true;
}

/* Counts, for each choice, the rows that the pattern names. Returns how many are barred. */
static int64_t count_named(table *all) {
    int64_t barred = 0;
    for (size_t i = 0; i < all->choice_count; i++) {
        all->choices[i].gained = 0;
        all->choices[i].barred = 0;
    }
    for (size_t row = 0; row < all->row_count; row++) {
        if (all->states[row] == ROW_NAMED || !is_named(all, row)) {
            continue;
        }
        barred += all->states[row] == ROW_BARRED;
        for (int axis = 0; axis < all->axis_count; axis++) {
            choice *one = &all->choices[all->cells[row * all->axis_count + axis]];
            ++*(all->states[row] == ROW_BARRED ? &one->barred : &one->gained);
        }
    }
    return barred;
}

/* Fixes one more axis: to all its values that no barred row has, or else to its best one. Of the
 * axes, the one wins that keeps the most wanted rows, weighed by their share of all it keeps. */
static bool fix_an_axis(table *all) {
    int64_t clean[MAX_ENTRIES] = {0};
    choice *best = NULL;
    double best_score = 0;
    for (size_t i = 1; i < all->choice_count; i++) {
        clean[all->choices[i].axis] += all->choices[i].barred ? 0 : all->choices[i].gained;
    }
    for (size_t i = 1; i < all->choice_count; i++) {
        choice *one = &all->choices[i];
        const double gained = (double)(one->barred ? one->gained : clean[one->axis]);
        if (one->gained > 0 && !all->fixed[one->axis]) {
            const double score = gained * sqrt(gained / (gained + (double)one->barred));
            best = score > best_score ? one : best;
            best_score = fmax(score, best_score);
        }
    }
    if (best) {
        all->fixed[best->axis] = true;
        best->chosen = true;
    }
    return best;
}

/* Frees the axis if it is needless. Otherwise chooses each of its values that only gains. */
static void widen(table *all, int axis) {
    all->fixed[axis] = false;
    all->fixed[axis] = count_named(all) > 0;
    for (size_t i = 1; i < all->choice_count; i++) {
        choice *one = &all->choices[i];
        if (one->axis == axis) {
            one->chosen = all->fixed[axis] && one->gained > 0 && one->barred == 0;
        }
    }
}

static bool find_pattern(table *all) {
    memset(all->fixed, 0, sizeof all->fixed);
    for (size_t i = 0; i < all->choice_count; i++) {
        all->choices[i].chosen = false;
    }
    while (count_named(all) > 0) {
        if (!fix_an_axis(all)) {
            return false;
        }
    }
    for (int axis = 0; axis < all->axis_count; axis++) {
        if (all->fixed[axis]) {
            widen(all, axis);
        }
    }
    return true;
}

static char *pattern_text(const table *all, const char *id) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    fprintf(out, "%.*s", (int)strcspn(id, "/"), id);
    char separator = '/';
    for (int axis = 0; axis < all->axis_count; axis++) {
        for (size_t i = 1; all->fixed[axis] && i < all->choice_count; i++) {
            const choice *one = &all->choices[i];
            if (one->axis == axis && one->chosen) {
                const char *start = one->text;
                start += separator == '|' ? strcspn(start, "=,") : 0;
                start += separator == '|' && *start == '=';
                fprintf(out, "%c%.*s", separator, (int)strcspn(start, ","), start);
                separator = '|';
            }
        }
        separator = separator == '/' ? '/' : ',';
    }
    fclose(out);
    return text;
}

/* Returns how many wanted rows it was the first to name. */
static size_t take_pattern(table *all, const json_t *ids, json_t *patterns) {
    const char *id = "";
    int64_t named = 0;
    size_t gained = 0;
    for (size_t row = 0; row < all->row_count; row++) {
        if (is_named(all, row)) {
            id = text_of(json_array_get(ids, row));
            named++;
            gained += all->states[row] == ROW_WANTED;
            all->states[row] = ROW_NAMED;
        }
    }
    char *text = pattern_text(all, id);
    set_integer(patterns, named == 1 ? id : text, named);
    free(text);
    return gained;
}

json_t *patterns_for(const json_t *ids, const json_t *wanted) {
    json_t *patterns = json_object();
    table all = table_of(ids, wanted);
    size_t left = json_object_size(wanted);
    for (int search = 0; left > 0 && search < MOST_SEARCHES && find_pattern(&all); search++) {
        left -= take_pattern(&all, ids, patterns);
    }
    for (size_t row = 0; row < all.row_count; row++) {
        if (all.states[row] == ROW_WANTED) {
            set_integer(patterns, text_of(json_array_get(ids, row)), 1);
        }
    }
    free(all.states);
    free(all.cells);
    free(all.choices);
    return patterns;
}

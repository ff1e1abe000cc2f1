#include "harness/known/pattern.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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
    int64_t gained, unwanted; /* Rows with this value that a pattern should name, and must not. */
} choice;

typedef enum { ROW_UNWANTED, ROW_WANTED, ROW_NAMED } row_state;

/* The variants of a case, and the pattern that is being built. */
typedef struct {
    size_t row_count, choice_count;
    int axis_count;
    row_state *states;
    int *cells; /* A choice for each row and axis. Choice 0 stands for an axis that an id lacks. */
    choice *choices;
    bool fixed[MAX_ENTRIES]; /* The axes that the pattern has. */
} table;

/* Numbers the keys from 0, in the order in which they come. */
static int number_of(memory_pool *pool, string_map *numbers, const char *key, size_t length) {
    int *from_one = string_map_add_bytes(pool, numbers, key, length, sizeof *from_one);
    *from_one = *from_one ? *from_one : (int)numbers->count;
    return *from_one - 1;
}

static table table_of(text_list ids, const string_map *wanted) {
    table all = {.row_count = ids.count, .choice_count = 1};
    memory_pool scratch = {0};
    string_map axes = {0};
    string_map values = {0};
    const char *id;
    EACH_ITEM (id, ids) {
        for (const char *at = strchr(id, '/'); at; at = strchr(at + 1, ',')) {
            number_of(&scratch, &axes, at + 1, strcspn(at + 1, "=,"));
        }
    }
    all.axis_count = (int)ref_min(axes.count, MAX_ENTRIES);
    all.states = allocate(all.row_count, sizeof *all.states);
    all.cells = allocate(all.row_count * all.axis_count, sizeof *all.cells);
    all.choices = allocate(1, sizeof *all.choices);
    EACH_ITEM (id, ids) {
        all.states[id_at] = string_map_find(wanted, id) ? ROW_WANTED : ROW_UNWANTED;
        for (const char *at = strchr(id, '/'); at; at = strchr(at + 1, ',')) {
            const int axis = number_of(&scratch, &axes, at + 1, strcspn(at + 1, "=,"));
            if (axis >= all.axis_count) {
                continue;
            }
            const int number = 1 + number_of(&scratch, &values, at + 1, strcspn(at + 1, ","));
            if ((size_t)number == all.choice_count) {
                all.choices = grow(all.choices, all.choice_count, sizeof(choice));
                all.choices[all.choice_count++] = (choice){.text = at + 1, .axis = axis};
            }
            all.cells[id_at * all.axis_count + axis] = number;
        }
    }
    pool_free(&scratch);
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

/* Counts, for each choice, the rows that the pattern names. Returns how many are unwanted. */
static int64_t count_named(table *all) {
    int64_t unwanted = 0;
    for (size_t i = 0; i < all->choice_count; i++) {
        all->choices[i].gained = 0;
        all->choices[i].unwanted = 0;
    }
    for (size_t row = 0; row < all->row_count; row++) {
        if (all->states[row] == ROW_NAMED || !is_named(all, row)) {
            continue;
        }
        unwanted += all->states[row] == ROW_UNWANTED;
        for (int axis = 0; axis < all->axis_count; axis++) {
            choice *one = &all->choices[all->cells[row * all->axis_count + axis]];
            ++*(all->states[row] == ROW_UNWANTED ? &one->unwanted : &one->gained);
        }
    }
    return unwanted;
}

/* Fixes one more axis: to all its values that no unwanted row has, or else to its best one. Of the
 * axes, the one wins that keeps the most wanted rows, weighed by their share of all it keeps. */
static bool fix_an_axis(table *all) {
    int64_t clean[MAX_ENTRIES] = {0};
    choice *best = NULL;
    double best_score = 0;
    for (size_t i = 1; i < all->choice_count; i++) {
        clean[all->choices[i].axis] += all->choices[i].unwanted ? 0 : all->choices[i].gained;
    }
    for (size_t i = 1; i < all->choice_count; i++) {
        choice *one = &all->choices[i];
        const double gained = (double)(one->unwanted ? one->gained : clean[one->axis]);
        if (one->gained > 0 && !all->fixed[one->axis]) {
            const double score = gained * sqrt(gained / (gained + (double)one->unwanted));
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
            one->chosen = all->fixed[axis] && one->gained > 0 && one->unwanted == 0;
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
static size_t take_pattern(memory_pool *pool, table *all, text_list ids, string_map *patterns) {
    const char *id = "";
    int64_t named = 0;
    size_t gained = 0;
    for (size_t row = 0; row < all->row_count; row++) {
        if (is_named(all, row)) {
            id = ids.items[row];
            named++;
            gained += all->states[row] == ROW_WANTED;
            all->states[row] = ROW_NAMED;
        }
    }
    char *text = pattern_text(all, id);
    *(int64_t *)string_map_add(pool, patterns, named == 1 ? id : text, sizeof named) = named;
    free(text);
    return gained;
}

string_map patterns_for(memory_pool *pool, text_list ids, const string_map *wanted) {
    string_map patterns = {0};
    table all = table_of(ids, wanted);
    size_t left = wanted->count;
    for (int search = 0; left > 0 && search < MOST_SEARCHES && find_pattern(&all); search++) {
        left -= take_pattern(pool, &all, ids, &patterns);
    }
    for (size_t row = 0; row < all.row_count; row++) {
        if (all.states[row] == ROW_WANTED) {
            string_map_count(pool, &patterns, ids.items[row], 1);
        }
    }
    free(all.states);
    free(all.cells);
    free(all.choices);
    return patterns;
}

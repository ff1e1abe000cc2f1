/* Greedy: take a combination that is still missing, and give each other axis in turn the value that
 * adds the most. */
#include "harness/casefile/covering.h"

#include <stdlib.h>
#include <string.h>

#include "harness/base/allocate.h"
#include "harness/base/hash.h"

#define UNSET (-1)
#define GREEDY_ATTEMPTS 3
#define MOST_VALUES_WEIGHED 32

/* A set of axes, with a flag for each combination of their values. */
typedef struct {
    int axes[MOST_STRENGTH];
    int64_t size;
    bool *seen;
} axis_set;

typedef struct {
    int32_t at[MOST_COVERED_AXES];
} row;

typedef struct {
    const covering_request *request;
    uint64_t state;
    axis_set *sets;
    int set_count;
    row *dead_ends; /* Partial rows that have no allowed completion. */
    int dead_end_count;
    covering out;
} builder;

static int strength_of(const covering_request *request) {
    return request->triples ? 3 : 2;
}

static int64_t set_size(const covering_request *request, const int *axes) {
    double size = 1;
    for (int i = 0; i < strength_of(request); i++) {
        size *= (double)request->sizes[axes[i]];
    }
    return size < 0x1p62 ? (int64_t)size : INT64_MAX;
}

/* Steps through the ascending choices of two or three axes. */
static bool next_axes(const covering_request *request, int *axes) {
    const int strength = strength_of(request);
    int i = strength - 1;
    while (i >= 0 && axes[i] == request->axis_count - strength + i) {
        i--;
    }
    for (int k = strength - 1; i >= 0 && k >= i; k--) {
        axes[k] = axes[i] + 1 + k - i;
    }
    return i >= 0;
}

double covering_combinations(const covering_request *request) {
    int axes[MOST_STRENGTH] = {0, 1, 2};
    double total = 0;
    do {
        total += (double)set_size(request, axes);
    } while (next_axes(request, axes));
    return total;
}

/* The largest sets come first: they need the most rows, and the others fill in beside them. */
static int compare_sets(const void *a, const void *b) {
    const axis_set *x = a;
    const axis_set *y = b;
    int order = (x->size < y->size) - (x->size > y->size);
    for (int i = 0; order == 0 && i < MOST_STRENGTH; i++) {
        order = x->axes[i] - y->axes[i];
    }
    return order;
}

static void list_sets(builder *self) {
    axis_set set = {.axes = {0, 1, 2}};
    do {
        set.size = set_size(self->request, set.axes);
        set.seen = allocate(set.size, sizeof *set.seen);
        self->sets = grow(self->sets, self->set_count, sizeof set);
        self->sets[self->set_count++] = set;
    } while (next_axes(self->request, set.axes));
    qsort(self->sets, self->set_count, sizeof set, compare_sets);
}

/* NULL while one of the set's axes is unset. */
static bool *flag_of(const builder *self, const axis_set *set, const row *values) {
    int64_t index = 0;
    for (int i = 0; i < strength_of(self->request); i++) {
        const int axis = set->axes[i];
        if (values->at[axis] == UNSET) {
            return NULL;
        }
        index = index * self->request->sizes[axis] + values->at[axis];
    }
    return &set->seen[index];
}

/* Counts the new combinations that each of `count` values from `first` on would complete. */
static void weigh_values(const builder *self, row *values, int axis, int64_t first, int count,
                         int *gains) {
    const covering_request *request = self->request;
    const int64_t size = request->sizes[axis];
    values->at[axis] = 0;
    for (const axis_set *set = self->sets; set < self->sets + self->set_count; set++) {
        int64_t step = 0;
        for (int i = 0; i < strength_of(request); i++) {
            step = set->axes[i] == axis ? 1 : step * request->sizes[set->axes[i]];
        }
        const bool *seen = step ? flag_of(self, set, values) : NULL;
        for (int64_t k = 0, value = first; seen && k < count; k++) {
            gains[k] += !seen[value * step];
            value = value + 1 < size ? value + 1 : 0;
        }
    }
}

static void complete_greedily(builder *self, row *values) {
    const covering_request *request = self->request;
    int open[MOST_COVERED_AXES];
    int open_count = 0;
    for (int axis = 0; axis < request->axis_count; axis++) {
        open[open_count] = axis;
        open_count += values->at[axis] == UNSET;
    }
    while (open_count > 0) {
        int *drawn = &open[hash_draw(&self->state, 0, open_count - 1)];
        const int axis = *drawn;
        *drawn = open[--open_count];
        const int64_t size = request->sizes[axis];
        const int64_t first = hash_draw(&self->state, 0, size - 1);
        const int count = (int)(size < MOST_VALUES_WEIGHED ? size : MOST_VALUES_WEIGHED);
        int gains[MOST_VALUES_WEIGHED] = {0};
        int best = 0;
        weigh_values(self, values, axis, first, count, gains);
        for (int k = 1; k < count; k++) {
            best = gains[k] > gains[best] ? k : best;
        }
        values->at[axis] = (int32_t)((first + best) % size);
    }
}

static bool is_constrained(const builder *self, int axis) {
    return self->request->constrained >> axis & 1;
}

/* Sets the open axes that constraints look at: in every way if those are few, else in seeded ways.
 */
static bool search(builder *self, row *values) {
    const covering_request *request = self->request;
    const row partial = *values;
    double ways = 1;
    for (int axis = 0; axis < request->axis_count; axis++) {
        const bool open = partial.at[axis] == UNSET && is_constrained(self, axis);
        ways *= open ? (double)request->sizes[axis] : 1;
    }
    const bool few = ways <= MOST_COMPLETIONS;
    const int64_t tries = few ? (int64_t)ways : MOST_COMPLETIONS;
    const int64_t start = hash_draw(&self->state, 0, tries - 1);
    for (int64_t attempt = 0; attempt < tries; attempt++) {
        int64_t number = (start + attempt) % tries;
        for (int axis = 0; axis < request->axis_count; axis++) {
            const int64_t size = request->sizes[axis];
            if (partial.at[axis] == UNSET && is_constrained(self, axis)) {
                values->at[axis] =
                    (int32_t)(few ? number % size : hash_draw(&self->state, 0, size - 1));
                number /= size;
            }
        }
        if (request->allows(request->context, values->at)) {
            return true;
        }
    }
    *values = partial;
    return false;
}

static bool is_dead_end(const builder *self, const row *values) {
    bool dead = false;
    for (int i = 0; i < self->dead_end_count && !dead; i++) {
        const row *end = &self->dead_ends[i];
        dead = true;
        for (int axis = 0; dead && axis < self->request->axis_count; axis++) {
            dead = end->at[axis] == UNSET || end->at[axis] == values->at[axis];
        }
    }
    return dead;
}

/* Keeps only the values that are to blame, so that one search rules out all that share them. */
static void note_dead_end(builder *self, row values) {
    for (int axis = 0; axis < self->request->axis_count; axis++) {
        row fewer = values;
        fewer.at[axis] = UNSET;
        if (values.at[axis] != UNSET && (!is_constrained(self, axis) || !search(self, &fewer))) {
            values.at[axis] = UNSET;
        }
    }
    self->dead_ends = grow(self->dead_ends, self->dead_end_count, sizeof values);
    self->dead_ends[self->dead_end_count++] = values;
}

static bool complete(builder *self, row *values) {
    if (is_dead_end(self, values)) {
        return false;
    }
    for (int attempt = 0; attempt < GREEDY_ATTEMPTS; attempt++) {
        row candidate = *values;
        complete_greedily(self, &candidate);
        if (self->request->allows(self->request->context, candidate.at)) {
            *values = candidate;
            return true;
        }
    }
    if (!search(self, values)) {
        note_dead_end(self, *values);
        return false;
    }
    complete_greedily(self, values);
    return true;
}

static void cover_combination(builder *self, const axis_set *set, int64_t index) {
    const covering_request *request = self->request;
    const size_t row_bytes = request->axis_count * sizeof(int32_t);
    row values;
    memset(&values, UNSET, sizeof values);
    for (int i = strength_of(request) - 1; i >= 0; i--) {
        values.at[set->axes[i]] = (int32_t)(index % request->sizes[set->axes[i]]);
        index /= request->sizes[set->axes[i]];
    }
    if (!complete(self, &values)) {
        self->out.impossible++;
        return;
    }
    for (int i = 0; i < self->set_count; i++) {
        *flag_of(self, &self->sets[i], &values) = true;
    }
    self->out.rows = grow(self->out.rows, self->out.row_count, row_bytes);
    memcpy(self->out.rows + self->out.row_count++ * request->axis_count, values.at, row_bytes);
}

static void cover_what_is_left(builder *self) {
    self->out.impossible = 0;
    self->dead_end_count = 0;
    for (int i = 0; i < self->set_count; i++) {
        for (int64_t index = 0; index < self->sets[i].size; index++) {
            if (!self->sets[i].seen[index]) {
                cover_combination(self, &self->sets[i], index);
            }
        }
    }
}

covering covering_build(const covering_request *request) {
    builder self = {.request = request, .state = request->key};
    list_sets(&self);
    do {
        cover_what_is_left(&self);
    } while (request->allow_more && request->allow_more(request->context));
    for (int i = 0; i < self.set_count; i++) {
        free(self.sets[i].seen);
    }
    free(self.sets);
    free(self.dead_ends);
    return self.out;
}

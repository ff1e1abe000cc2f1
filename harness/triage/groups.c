/* Failures of one operator with one symptom start as a group. It is split if two or three rules
 * explain it where one does not, and joins a larger group whose rule explains it as well. */
#include "harness/triage/groups.h"

#include <stdlib.h>

#include "harness/base/allocate.h"

#define MOST_PARTS 3
/* Any few failures fit some rule. */
#define SMALLEST_PART 4

typedef struct {
    const result_index *all;
    int backend_number;
    group_list found;
} grouping;

static bool is_explained(const failure_group *group) {
    return 10 * group->matching_passes <= group->failing.count;
}

static failure_group make_group(const grouping *in, row_set failing, const row_set *passing) {
    const outcome *first = &failing.rows[0]->outcomes[in->backend_number];
    failure_group group = {in->backend_number,
                           first->kind,
                           first->failed->symptom,
                           failing,
                           rule_for_all(&in->all->traits, &failing, passing),
                           .passing = passing->count};
    group.matching_passes = count_where(&in->all->traits, &group.test, passing);
    for (int64_t i = 0; i < failing.count; i++) {
        error_region_merge(&group.where,
                           &failing.rows[i]->outcomes[in->backend_number].failed->where);
    }
    return group;
}

/* Fills `parts` with at most `most` explained groups that make up `whole`. Returns their number,
 * or 0. They own their rows. */
static int split(const grouping *in, const row_set *whole, const row_set *passing,
                 failure_group *parts, int most) {
    const trait_table *table = &in->all->traits;
    const rule some = rule_for_some(table, whole, passing);
    const row_set halves[] = {rows_where(table, &some, true, whole),
                              rows_where(table, &some, false, whole)};
    int count = 0;
    if (halves[0].count >= SMALLEST_PART && halves[1].count >= SMALLEST_PART) {
        parts[0] = make_group(in, halves[0], passing);
        parts[1] = make_group(in, halves[1], passing);
        if (is_explained(&parts[0]) && is_explained(&parts[1])) {
            return 2;
        }
        count = is_explained(&parts[0]) && most > 2
                    ? split(in, &halves[1], passing, parts + 1, most - 1)
                    : 0;
    }
    free(halves[1].rows);
    if (count == 0) {
        free(halves[0].rows);
    }
    return count ? count + 1 : 0;
}

static void add_groups(grouping *in, row_set failing, const row_set *passing) {
    failure_group parts[MOST_PARTS];
    const failure_group whole = make_group(in, failing, passing);
    int count = is_explained(&whole) || whole.kind == VERDICT_XFAIL
                    ? 0
                    : split(in, &failing, passing, parts, MOST_PARTS);
    if (count > 0) {
        free(failing.rows);
    } else {
        parts[count++] = whole;
    }
    for (int i = 0; i < count; i++) {
        in->found.items = grow(in->found.items, in->found.count, sizeof whole);
        in->found.items[in->found.count++] = parts[i];
    }
}

static int compare_by_symptom(const void *a, const void *b, void *context) {
    const int backend_number = *(const int *)context;
    const variant_row *x = *(const variant_row *const *)a;
    const variant_row *y = *(const variant_row *const *)b;
    const failure *p = x->outcomes[backend_number].failed;
    const failure *q = y->outcomes[backend_number].failed;
    return x->op != y->op             ? strcmp(x->op, y->op)
           : p->symptom != q->symptom ? strcmp(p->symptom, q->symptom)
                                      : strverscmp(x->id, y->id);
}

static int compare_groups(const void *a, const void *b) {
    const failure_group *x = a;
    const failure_group *y = b;
    const int64_t order = x->kind != y->kind ? (int)x->kind - (int)y->kind
                          : x->failing.count != y->failing.count
                              ? y->failing.count - x->failing.count
                          : x->backend_number != y->backend_number
                              ? x->backend_number - y->backend_number
                              : strcmp(x->failing.rows[0]->id, y->failing.rows[0]->id);
    return (order > 0) - (order < 0);
}

static void sort_groups(const group_list *groups) {
    if (groups->items) {
        qsort(groups->items, groups->count, sizeof *groups->items, compare_groups);
    }
}

/* Of the operator of a failing row. A stale entry has no cause among the settings, so gets none. */
static row_set passes_beside(const grouping *in, const variant_row *failing) {
    const char *op = failing->op;
    const bool stale = is_stale(failing->outcomes[in->backend_number].failed);
    row_set passing = {0};
    for (int64_t i = 0; !stale && i < in->all->row_count; i++) {
        const variant_row *row = in->all->rows[i];
        const outcome *result = &row->outcomes[in->backend_number];
        if (row->op == op && result->present && result->kind == VERDICT_PASS) {
            row_set_add(&passing, row);
        }
    }
    return passing;
}

static bool has_operator(const failure_group *group, const char *op) {
    bool found = false;
    for (int64_t i = 0; !found && i < group->failing.count; i++) {
        found = group->failing.rows[i]->op == op;
    }
    return found;
}

static bool join(const grouping *in, failure_group *into, const failure_group *other,
                 const row_set *passing) {
    const trait_table *table = &in->all->traits;
    if (into->symptom != other->symptom || has_operator(into, other->failing.rows[0]->op)) {
        return false;
    }
    /* The list of known failures says what belongs together. */
    const bool listed = into->kind == VERDICT_XFAIL;
    const bool covers = count_where(table, &into->test, &other->failing) == other->failing.count;
    const int64_t matching_passes = count_where(table, &into->test, passing);
    const bool both_vague = !is_explained(into) && !is_explained(other);
    if (!listed && (!covers || matching_passes > other->matching_passes * (both_vague ? 3 : 1) +
                                                     other->failing.count / 10)) {
        return false;
    }
    into->passing += other->passing;
    into->matching_passes = covers ? into->matching_passes + matching_passes : into->passing;
    into->test.count *= covers;
    error_region_merge(&into->where, &other->where);
    for (int64_t i = 0; i < other->failing.count; i++) {
        row_set_add(&into->failing, other->failing.rows[i]);
    }
    free(other->failing.rows);
    return true;
}

static void join_operators(const grouping *in, group_list *groups) {
    const int first = groups->count;
    sort_groups(&in->found);
    for (int i = 0; i < in->found.count; i++) {
        const failure_group *group = &in->found.items[i];
        const row_set passing = passes_beside(in, group->failing.rows[0]);
        bool joined = false;
        for (int k = first; !joined && k < groups->count; k++) {
            joined = join(in, &groups->items[k], group, &passing);
        }
        if (!joined) {
            groups->items = grow(groups->items, groups->count, sizeof *group);
            groups->items[groups->count++] = *group;
        }
        free(passing.rows);
    }
}

typedef struct {
    const char *text;
    verdict_kind kind;
    int64_t count;
    bool is_shown;
} symptom_count;

static int compare_symptoms(const void *a, const void *b) {
    const symptom_count *x = *(symptom_count *const *)a;
    const symptom_count *y = *(symptom_count *const *)b;
    const int64_t order = x->kind != y->kind ? (int)x->kind - (int)y->kind : y->count - x->count;
    return order ? (order > 0) - (order < 0) : strverscmp(x->text, y->text);
}

/* A list of known failures can bring thousands of symptoms, and each costs passes over all rows.
 * This drops the rows of those that would not be shown, and returns how many symptoms that is. */
static int64_t drop_rare_symptoms(row_set *failing, int backend_number) {
    memory_pool scratch = {0};
    string_map by_text = {0};
    LIST_OF(symptom_count *) symptoms = {0};
    symptom_count *symptom;
    for (int64_t i = 0; i < failing->count; i++) {
        const outcome *result = &failing->rows[i]->outcomes[backend_number];
        symptom = string_map_add(&scratch, &by_text, result->failed->symptom, sizeof *symptom);
        if (symptom->count++ == 0) {
            symptom->text = result->failed->symptom;
            symptom->kind = result->kind;
            LIST_APPEND(&scratch, symptoms, symptom);
        }
    }
    LIST_SORT(symptoms, compare_symptoms);
    EACH_ITEM (symptom, symptoms) {
        symptom->is_shown = symptom_at < MOST_GROUPS;
    }
    int64_t kept = 0;
    for (int64_t i = 0; i < failing->count; i++) {
        symptom =
            string_map_find(&by_text, failing->rows[i]->outcomes[backend_number].failed->symptom);
        if (symptom->is_shown) {
            failing->rows[kept++] = failing->rows[i];
        }
    }
    failing->count = kept;
    pool_free(&scratch);
    return ref_max(symptoms.count - MOST_GROUPS, 0);
}

static void group_backend(const result_index *all, int backend_number, group_list *groups) {
    grouping in = {.all = all, .backend_number = backend_number};
    row_set failing = {0};
    for (int64_t i = 0; i < all->row_count; i++) {
        if (all->rows[i]->outcomes[backend_number].failed) {
            row_set_add(&failing, all->rows[i]);
        }
    }
    if (failing.count == 0) {
        return;
    }
    groups->left_out += drop_rare_symptoms(&failing, backend_number);
    qsort_r(failing.rows, failing.count, sizeof(variant_row *), compare_by_symptom,
            &backend_number);
    for (int64_t next = 0; next < failing.count;) {
        const variant_row *first = failing.rows[next];
        const char *symptom = first->outcomes[backend_number].failed->symptom;
        row_set alike = {0};
        do {
            row_set_add(&alike, failing.rows[next++]);
        } while (next < failing.count && failing.rows[next]->op == first->op &&
                 failing.rows[next]->outcomes[backend_number].failed->symptom == symptom);
        const row_set passing = passes_beside(&in, first);
        add_groups(&in, alike, &passing);
        free(passing.rows);
    }
    join_operators(&in, groups);
    free(in.found.items);
    free(failing.rows);
}

group_list group_failures(const result_index *all) {
    group_list groups = {0};
    for (int i = 0; i < all->backend_count; i++) {
        group_backend(all, i, &groups);
    }
    sort_groups(&groups);
    return groups;
}

void group_list_free(group_list *groups) {
    for (int i = 0; i < groups->count; i++) {
        free(groups->items[i].failing.rows);
        for (int k = 0; k < groups->items[i].other_count; k++) {
            free(groups->items[i].others[k].failing.rows);
        }
        free(groups->items[i].others);
    }
    free(groups->items);
}

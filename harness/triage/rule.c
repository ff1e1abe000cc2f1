#include "harness/triage/rule.h"

#include <inttypes.h>
#include <stdlib.h>

#include "harness/base/allocate.h"
#include "harness/triage/condition.h"

/* A condition stays only if, without it, the share of failures would fall by so much. */
#define LEAST_EFFECT 1.08
/* A condition of less effect stays if it explains the last so many passes. */
#define NO_COINCIDENCE 20
#define CONDITIONS_TO_SPLIT 3

void row_set_add(row_set *set, const variant_row *row) {
    set->rows = grow(set->rows, set->count, sizeof(variant_row *));
    set->rows[set->count++] = row;
}

static bool condition_holds(const trait_table *table, const condition *test,
                            const variant_row *row) {
    const int found = trait_under(table, &row->traits, test->key);
    if (test->kind == ONE_OF || test->kind == NONE_OF) {
        bool listed = false;
        for (int i = 0; i < test->choice_count; i++) {
            listed = listed || test->choices[i] == found;
        }
        return listed == (test->kind == ONE_OF);
    }
    if (found < 0 || table->traits[found].text) {
        return false;
    }
    const int64_t number = table->traits[found].number;
    return test->kind == AT_LEAST  ? number >= test->number
           : test->kind == AT_MOST ? number <= test->number
                                   : (number % test->number == 0) == (test->kind == MULTIPLE_OF);
}

static bool rule_holds(const trait_table *table, const rule *test, const variant_row *row) {
    bool holds = true;
    for (int i = 0; holds && i < test->count; i++) {
        holds = condition_holds(table, &test->conditions[i], row);
    }
    return holds;
}

row_set rows_where(const trait_table *table, const rule *test, bool holds, const row_set *set) {
    row_set found = {0};
    for (int64_t i = 0; i < set->count; i++) {
        if (rule_holds(table, test, set->rows[i]) == holds) {
            row_set_add(&found, set->rows[i]);
        }
    }
    return found;
}

int64_t count_where(const trait_table *table, const rule *test, const row_set *set) {
    int64_t count = 0;
    for (int64_t i = 0; i < set->count; i++) {
        count += rule_holds(table, test, set->rows[i]);
    }
    return count;
}

static rule grow_rule(const trait_table *table, const row_set *failing, const row_set *passing,
                      bool keep_all) {
    rule found = {0};
    for (bool better = true;
         better && found.count < (keep_all ? MOST_CONDITIONS : CONDITIONS_TO_SPLIT);) {
        row_set kept = rows_where(table, &found, true, failing);
        row_set left = rows_where(table, &found, true, passing);
        better = left.count > 0 &&
                 best_condition(table, &kept, &left, keep_all, &found.conditions[found.count]);
        found.count += better;
        free(kept.rows);
        free(left.rows);
    }
    return found;
}

rule rule_for_some(const trait_table *table, const row_set *failing, const row_set *passing) {
    return grow_rule(table, failing, passing, false);
}

/* The most likely cause first, and choices before limits. */
static int compare_conditions(const void *a, const void *b, void *context) {
    const trait_key *keys = ((const trait_table *)context)->keys;
    const condition *x = a;
    const condition *y = b;
    return keys[x->key].class != keys[y->key].class ? (int)keys[x->key].class -
                                                          (int)keys[y->key].class
           : x->kind != y->kind ? (int)x->kind - (int)y->kind
                                : strcmp(keys[x->key].name, keys[y->key].name);
}

rule rule_for_all(const trait_table *table, const row_set *failing, const row_set *passing) {
    rule found = grow_rule(table, failing, passing, true);
    qsort_r(found.conditions, found.count, sizeof(condition), compare_conditions, (void *)table);
    int64_t matching = failing->count + count_where(table, &found, passing);
    for (int i = found.count - 1; i >= 0; i--) {
        rule without = found;
        without.count--;
        memmove(&without.conditions[i], &without.conditions[i + 1],
                (without.count - i) * sizeof(condition));
        const int64_t looser = failing->count + count_where(table, &without, passing);
        const bool completes = matching == failing->count && looser - matching >= NO_COINCIDENCE;
        if (!completes && (double)looser < LEAST_EFFECT * (double)matching) {
            found = without;
            matching = looser;
        }
    }
    return found;
}

static void write_choices(FILE *out, const trait_table *table, const condition *test) {
    const char *name = table->keys[test->key].name;
    const bool excluding = test->kind == NONE_OF;
    /* These values need no introduction. */
    if (excluding || (strcmp(name, "layout") != 0 && strcmp(name, "dtype") != 0)) {
        fprintf(out, "%s ", name);
    }
    if (excluding && test->choice_count == 1 && test->choices[0] < 0) {
        fputs("given", out);
        return;
    }
    fputs(excluding ? "other than " : "", out);
    for (int i = 0; i < test->choice_count; i++) {
        const trait *value = test->choices[i] < 0 ? NULL : &table->traits[test->choices[i]];
        fputs(i ? " or " : "", out);
        if (value && !value->text) {
            fprintf(out, "%" PRId64, value->number);
        } else {
            fputs(value ? value->text : "unstated", out);
        }
    }
}

static void write_condition(FILE *out, const trait_table *table, const condition *test) {
    static const char *const words[] = {[AT_LEAST] = "from",
                                        [AT_MOST] = "up to",
                                        [MULTIPLE_OF] = "a multiple of",
                                        [NO_MULTIPLE_OF] = "not a multiple of"};
    const bool above = test->kind == AT_LEAST && (test->number == 1 || test->number == 2);
    if (test->kind == ONE_OF || test->kind == NONE_OF) {
        write_choices(out, table, test);
    } else {
        fprintf(out, "%s %s %" PRId64, table->keys[test->key].name,
                above ? "above" : words[test->kind], test->number - above);
    }
}

char *rule_text(const trait_table *table, const rule *test) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = must(open_memstream(&text, &length));
    for (int i = 0; i < test->count; i++) {
        fputs(i == 0 ? "only " : i == 1 ? ", with " : i == test->count - 1 ? " and " : ", ", out);
        write_condition(out, table, &test->conditions[i]);
    }
    fclose(out);
    return text;
}

/* Finds conditions on traits that tell failing variants from passing ones. */
#ifndef HARNESS_TRIAGE_RULE_H
#define HARNESS_TRIAGE_RULE_H

#include "harness/triage/result_index.h"

#define MOST_CHOICES 4
#define MOST_CONDITIONS 6

typedef enum { ONE_OF, NONE_OF, AT_LEAST, AT_MOST, MULTIPLE_OF, NO_MULTIPLE_OF } condition_kind;

typedef struct {
    int key;
    condition_kind kind;
    int64_t number;
    int choice_count;
    int choices[MOST_CHOICES]; /* Traits, or -1 for a key that is unstated. */
} condition;

/* Holds if all of its conditions do. */
typedef struct {
    int count;
    condition conditions[MOST_CONDITIONS];
} rule;

typedef struct {
    int64_t count;
    const variant_row **rows;
} row_set;

void row_set_add(row_set *set, const variant_row *row);

/* The rows for which the rule holds, or does not. Free the set's rows. */
row_set rows_where(const trait_table *table, const rule *test, bool holds, const row_set *set);
int64_t count_where(const trait_table *table, const rule *test, const row_set *set);

/* A short rule that holds for every failing row, and for few passing ones. */
rule rule_for_all(const trait_table *table, const row_set *failing, const row_set *passing);

/* A short rule that holds for many failing rows, and for as few passing ones as can be. */
rule rule_for_some(const trait_table *table, const row_set *failing, const row_set *passing);

/* "only nhwc, with C above 1", or nothing for no conditions. To be freed. */
char *rule_text(const trait_table *table, const rule *test);

#endif

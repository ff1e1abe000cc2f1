#include "harness/triage/condition.h"

#include <stdlib.h>

#include "harness/base/allocate.h"

/* A gain is weighed by how likely such a condition is to be a cause, and not a coincidence. */
static const double class_weights[] = {[TRAIT_SETTING] = 1,
                                       [TRAIT_NAMED_EXTENT] = 0.9,
                                       [TRAIT_ATTRIBUTE] = 0.85,
                                       [TRAIT_TENSOR] = 0.7};
#define MODULUS_WEIGHT 0.8
#define LISTED_NUMBERS_WEIGHT 0.5
#define WHOLE_SIZE_WEIGHT 0.8
#define LARGEST_MODULUS 64

typedef struct {
    int trait; /* Or -1, for the rows without the key. */
    int64_t failing, passing;
} trait_count;

typedef struct {
    const trait_table *table;
    trait_count all;
    bool keep_all;
    double best_gain;
    condition best;
} search;

static void include(trait_count *sum, const trait_count *part, int sign) {
    sum->failing += sign * part->failing;
    sum->passing += sign * part->passing;
}

static double purity(const trait_count *rows) {
    return log((double)rows->failing / (double)(rows->failing + rows->passing));
}

/* The gain is that of Quinlan's FOIL: the failures kept, times the information gained on each. */
static void consider(search *in, const condition *test, const trait_count *kept, double weight) {
    if (kept->failing <= 0 || kept->passing < 0 ||
        (in->keep_all && kept->failing < in->all.failing)) {
        return;
    }
    const trait_key *key = &in->table->keys[test->key];
    const double gain = weight * class_weights[key->class] *
                        (strstr(key->name, ".size") ? WHOLE_SIZE_WEIGHT : 1) *
                        (double)kept->failing * (purity(kept) - purity(&in->all));
    if (gain > in->best_gain) {
        in->best_gain = gain;
        in->best = *test;
    }
}

static bool is_number(const search *in, const trait_count *value) {
    return value->trait >= 0 && !in->table->traits[value->trait].text;
}

static void consider_numbers(search *in, int key, const trait_count *values, int count) {
    trait_count above = {0};
    trait_count below = {0};
    for (int i = 0; i < count; i++) {
        include(&above, &values[i], is_number(in, &values[i]));
    }
    for (int i = 0; i < count && is_number(in, &values[i]); i++) {
        const int64_t number = in->table->traits[values[i].trait].number;
        include(&below, &values[i], 1);
        if (values[i].failing > 0 && i > 0) {
            consider(in, &(condition){key, AT_LEAST, .number = number}, &above, 1);
        }
        include(&above, &values[i], -1);
        if (values[i].failing > 0 && above.failing + above.passing > 0) {
            consider(in, &(condition){key, AT_MOST, .number = number}, &below, 0.95);
        }
    }
    for (int64_t modulus = 2; count > 3 && modulus <= LARGEST_MODULUS; modulus *= 2) {
        trait_count parts[2] = {0};
        for (int i = 0; i < count && is_number(in, &values[i]); i++) {
            include(&parts[in->table->traits[values[i].trait].number % modulus != 0], &values[i],
                    1);
        }
        if (parts[0].failing + parts[0].passing > 0 && parts[1].failing + parts[1].passing > 0) {
            consider(in, &(condition){key, MULTIPLE_OF, .number = modulus}, &parts[0],
                     MODULUS_WEIGHT);
            consider(in, &(condition){key, NO_MULTIPLE_OF, .number = modulus}, &parts[1],
                     MODULUS_WEIGHT);
        }
    }
}

static void choose(condition *test, const trait_count *value) {
    if (test->choice_count < MOST_CHOICES) {
        test->choices[test->choice_count] = value->trait;
    }
    test->choice_count++;
}

static void consider_choices(search *in, int key, const trait_count *values, int count) {
    const bool numbers = is_number(in, &values[0]);
    const double weight = numbers ? LISTED_NUMBERS_WEIGHT : 1;
    condition failing = {.key = key, .kind = ONE_OF};
    condition clean = {.key = key, .kind = NONE_OF};
    trait_count kept = {0};
    for (int i = 0; i < count; i++) {
        choose(values[i].failing > 0 ? &failing : &clean, &values[i]);
        include(&kept, &values[i], values[i].failing > 0);
        consider(in, &(condition){key, ONE_OF, 0, 1, {values[i].trait}}, &values[i],
                 numbers && count <= 2 ? 0.9 : weight);
    }
    const condition *shorter = failing.choice_count <= clean.choice_count ? &failing : &clean;
    const bool setting = in->table->keys[key].class == TRAIT_SETTING && !numbers;
    if (shorter->choice_count > 0 && shorter->choice_count <= (setting ? MOST_CHOICES : 2)) {
        consider(in, shorter, &kept, weight * (setting ? 1 : 0.7 / shorter->choice_count));
    }
}

/* By key, then numbers in order, then texts. No order follows from that of the records. */
static int compare_counts(const void *a, const void *b, void *context) {
    const trait_table *table = context;
    const trait *x = &table->traits[((const trait_count *)a)->trait];
    const trait *y = &table->traits[((const trait_count *)b)->trait];
    if (x->key != y->key) {
        return strcmp(table->keys[x->key].name, table->keys[y->key].name);
    }
    if (x->text && y->text) {
        return strcmp(x->text, y->text);
    }
    return x->text ? 1 : y->text ? -1 : (x->number > y->number) - (x->number < y->number);
}

/* How many rows have each trait that any has. */
static trait_count *count_traits(const trait_table *table, const row_set *failing,
                                 const row_set *passing, int *count) {
    trait_count *counts = allocate(table->count, sizeof *counts);
    for (int64_t i = 0; i < failing->count + passing->count; i++) {
        const bool fails = i < failing->count;
        const trait_list *list =
            &(fails ? failing->rows[i] : passing->rows[i - failing->count])->traits;
        for (int k = 0; k < list->count; k++) {
            counts[list->items[k]].failing += fails;
            counts[list->items[k]].passing += !fails;
        }
    }
    *count = 0;
    for (int i = 0; i < table->count; i++) {
        if (counts[i].failing + counts[i].passing > 0) {
            counts[(*count)++] = (trait_count){i, counts[i].failing, counts[i].passing};
        }
    }
    qsort_r(counts, *count, sizeof *counts, compare_counts, (void *)table);
    return counts;
}

bool best_condition(const trait_table *table, const row_set *failing, const row_set *passing,
                    bool keep_all, condition *best) {
    search in = {table, {-1, failing->count, passing->count}, .keep_all = keep_all};
    int total = 0;
    trait_count *counts = count_traits(table, failing, passing, &total);
    trait_count *values = allocate(total + 1, sizeof *values);
    for (int next = 0; next < total;) {
        const int key = table->traits[counts[next].trait].key;
        trait_count unstated = in.all;
        int count = 0;
        for (; next < total && table->traits[counts[next].trait].key == key; next++) {
            values[count++] = counts[next];
            include(&unstated, &counts[next], -1);
        }
        if (unstated.failing + unstated.passing > 0) {
            /* What other cases do not name, they may still have. */
            if (table->keys[key].class == TRAIT_NAMED_EXTENT) {
                continue;
            }
            values[count++] = unstated;
        }
        consider_numbers(&in, key, values, count);
        consider_choices(&in, key, values, count);
    }
    free(values);
    free(counts);
    *best = in.best;
    return in.best_gain > 0;
}

/* What may tell a failing variant from a passing one: each setting, extent and attribute, as a
 * key with a value. A table numbers them, so that a variant is a short list of numbers. */
#ifndef HARNESS_TRIAGE_TRAITS_H
#define HARNESS_TRIAGE_TRAITS_H

#include "harness/results/fields.h"

/* From the most telling to the least. */
typedef enum { TRAIT_SETTING, TRAIT_NAMED_EXTENT, TRAIT_ATTRIBUTE, TRAIT_TENSOR } trait_class;

typedef struct {
    char *name;
    trait_class class;
} trait_key;

typedef struct {
    int key;
    char *text; /* NULL for a number. */
    int64_t number;
} trait;

typedef struct {
    int key_count, count;
    trait_key *keys;
    trait *traits;
    json_t *index; /* {key: {"": its number, value: the trait's number}} */
} trait_table;

typedef struct {
    int count;
    int *items;
} trait_list;

/* Free the list's items. */
trait_list traits_of(trait_table *table, const json_t *record);
void trait_table_free(trait_table *table);

/* The variant's trait under a key, or -1. */
int trait_under(const trait_table *table, const trait_list *list, int key);

#endif

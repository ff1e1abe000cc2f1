/* What may tell a failing variant from a passing one: each setting, extent and attribute, as a
 * key with a value. A table numbers them, so that a variant is a short list of numbers. */
#ifndef HARNESS_TRIAGE_TRAITS_H
#define HARNESS_TRIAGE_TRAITS_H

#include "harness/results/record.h"

/* From the most likely cause to the least. */
typedef enum { TRAIT_SETTING, TRAIT_NAMED_EXTENT, TRAIT_ATTRIBUTE, TRAIT_TENSOR } trait_class;

typedef struct {
    const char *name;
    trait_class class;
} trait_key;

typedef struct {
    int key;
    const char *text; /* NULL for a number. */
    int64_t number;
} trait;

/* It starts as zeros. */
typedef struct {
    int key_count, count;
    trait_key *keys;
    trait *traits;
    string_map by_name; /* For each key, its number and those of its traits. */
} trait_table;

typedef struct {
    int count;
    int *items;
} trait_list;

/* The list and what the table gains lie in the pool. */
trait_list traits_of(memory_pool *pool, trait_table *table, const result_record *record);

/* The number of a key, or -1. */
int trait_key_named(const trait_table *table, const char *name);

/* The variant's trait under a key, or -1. */
int trait_under(const trait_table *table, const trait_list *list, int key);

#endif

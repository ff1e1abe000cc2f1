/* Sets of the values that an axis may have. Values are equal if their labels are, and a range is
 * never spelt out. */
#ifndef HARNESS_CASEFILE_VALUE_SET_H
#define HARNESS_CASEFILE_VALUE_SET_H

#include "harness/casefile/case.h"
#include "harness/casefile/label.h"

/* The integers from `first` to `last`; or any other value, with its label's hash for both. */
typedef struct {
    bool is_hash;
    int64_t first, last;
} value_run;

typedef struct {
    value_run run;
    int64_t added;    /* How many members were added before this one. */
    int64_t furthest; /* Of the members of its kind up to this one, the one that ends last. */
} set_member;

typedef struct {
    int64_t count;
    set_member *members; /* To be freed. */
} value_set;

value_run run_of_label(const label *value);

/* A set is sorted once, after its last member is added and before it is searched. */
void set_add(value_set *set, value_run run);
void set_sort(value_set *set);
bool set_meets(const value_set *set, value_run run);

/* Sorted. Its members were added in the order of the axis's spans. */
value_set set_of_axis(const case_entry *axis);

/* Reports each value that the axis has twice, which would give two variants one id. */
bool check_distinct(const case_entry *axis, diagnostics *log);

#endif

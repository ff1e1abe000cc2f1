/* What some result files say of each variant on each backend, gathered for `record`. */
#ifndef HARNESS_KNOWN_OBSERVED_H
#define HARNESS_KNOWN_OBSERVED_H

#include "harness/known/rule_index.h"
#include "harness/results/record.h"

/* One way in which a variant failed. */
typedef struct {
    const char *fails_as;
    const known_rule *cause; /* Only a reason and a link, for when no old rule has one. */
    bool unexplained;        /* Nor did the run's own list. */
} observed_failure;

typedef struct {
    integer_list rules; /* The numbers of the old rules that name it. */
    bool ran;           /* It was not skipped everywhere. */
    bool passed;        /* Somewhere. */
    LIST_OF(observed_failure) failures;
} observed_variant;

typedef struct {
    const char *name;
    string_map cases; /* By case, a string_map of observed_variant by id. */
    string_map runs;  /* The complete shards that there are of each selection. */
    /* Of known_rule, by reason. A run's list may have a stock reason, with a link of its own. */
    string_map listed_causes, stock_causes;
} observed_backend;

typedef struct {
    rule_index old_rules;
    string_map backends;  /* Of observed_backend. */
    int64_t unrecordable; /* Failures that no list can excuse. */
    memory_pool pool;
} observations;

/* Free the pool afterwards. */
void observations_open(observations *seen, rule_list old_rules);

/* `head` is that of the record's file. */
void observe_record(observations *seen, const run_head *head, const result_record *record);

/* Notes that all records of this file were there. */
void observe_complete_run(observations *seen, const run_head *head);

/* Whether the results hold every variant of a case of which they hold some. Only then can a
 * pattern be known to name nothing else. */
bool has_whole_case(const observed_backend *of_backend, const char *case_name);

#endif

/* Reads the files of `--known` as lists of rules. Errors go to standard error. */
#ifndef HARNESS_KNOWN_LIST_H
#define HARNESS_KNOWN_LIST_H

#include "harness/casefile/suite.h"
#include "harness/known/rule.h"

/* It starts as zeros. Free its pool. */
typedef struct {
    rule_list rules;
    memory_pool pool;
} known_failures;

/* Appends the rules of one file. Their `variants` are 0. */
bool known_read(known_failures *known, const char *path);

/* Appends the rules of all files, with their variants counted. Checks the cases that it
 * needs for that. */
bool known_load(known_failures *known, const word_list *paths, suite *cases);

/* Where the pattern starts in a recorded line, "COUNT of PATTERN". A bare id counts as 1. */
const char *split_recorded(const char *line, int64_t *count);

#endif

/* The files of `--known`, as lists of rules. Errors go to standard error. */
#ifndef HARNESS_KNOWN_LIST_H
#define HARNESS_KNOWN_LIST_H

#include "harness/casefile/suite.h"
#include "harness/known/rule.h"

/* Appends the rules of one file. Their `variants` are 0. */
bool known_read(const char *path, json_t *rules);

/* The rules of all files, with their variants counted. NULL after an error. */
json_t *known_load(const word_list *paths, const suite *cases);

/* Where the pattern starts in a recorded line, "COUNT of PATTERN". A bare id counts as 1. */
const char *split_recorded(const char *line, int64_t *count);

/* Replaces the file at once, by one that holds `rules` and the comments of the old one. That had
 * `old_rules`, whose order of reasons is kept. */
bool known_write(const char *path, const json_t *rules, const json_t *old_rules);

#endif

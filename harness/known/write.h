/* Folds rules into entries, and writes those as YAML. */
#ifndef HARNESS_KNOWN_WRITE_H
#define HARNESS_KNOWN_WRITE_H

#include "harness/known/rule.h"

/* Replaces the file at once, by one that holds `rules` and the comments of the old one. That had
 * `old_rules`, whose order of reasons is kept. Errors go to standard error. */
bool known_write(const char *path, rule_list rules, rule_list old_rules);

#endif

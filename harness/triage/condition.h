/* The one condition that best tells two sets of variants apart. */
#ifndef HARNESS_TRIAGE_CONDITION_H
#define HARNESS_TRIAGE_CONDITION_H

#include "harness/triage/rule.h"

/* With `keep_all`, it holds for every failing row. Returns false if none helps. */
bool best_condition(const trait_table *table, const row_set *failing, const row_set *passing,
                    bool keep_all, condition *best);

#endif

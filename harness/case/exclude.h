/* `exclude`: mappings from axes to a value, a range, or a list of those. A variant is excluded if
 * it matches every key of one mapping. */
#ifndef HARNESS_CASE_EXCLUDE_H
#define HARNESS_CASE_EXCLUDE_H

#include "harness/case/case.h"
#include "harness/case/label.h"

/* Reports a malformed exclusion, or one that names what the matrix does not hold. */
bool check_exclusions(const case_spec *spec, diagnostics *log);

/* `labels` has the current value of each entry. */
bool is_excluded(const case_spec *spec, const label *labels);

#endif

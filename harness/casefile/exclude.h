/* `exclude`: mappings from axes to a value, a range, or a list of those. A variant is excluded if
 * it matches every key of one mapping. */
#ifndef HARNESS_CASEFILE_EXCLUDE_H
#define HARNESS_CASEFILE_EXCLUDE_H

#include "harness/casefile/case.h"
#include "harness/casefile/label.h"

/* Sets the case's `exclusions` if it has any. Reports a malformed one, or one that names what the
 * matrix does not hold, and then sets none. */
bool read_exclusions(case_spec *spec, diagnostics *log);
void exclusions_free(exclusions *all);

/* The entries that any rule names, a bit for each. */
uint64_t excluding_axes(const case_spec *spec);

/* `labels` has the current value of each entry. */
bool is_excluded(const case_spec *spec, const label *labels);

#endif

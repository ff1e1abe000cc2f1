/* What can be wrong with a case that only its whole matrix shows. */
#ifndef HARNESS_CASEFILE_CHECK_H
#define HARNESS_CASEFILE_CHECK_H

#include "harness/casefile/case.h"

/* Reads the case's exclusions and chooses its cover, then walks the case and reports every error in
 * it. Counts the variants that are dropped. */
bool case_check(case_spec *spec, diagnostics *log, int64_t *dropped);

#endif

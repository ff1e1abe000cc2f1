/* `cover`: chooses the variants of a case that run in place of its full product. */
#ifndef HARNESS_CASEFILE_COVER_H
#define HARNESS_CASEFILE_COVER_H

#include "harness/casefile/case.h"

bool cover_check_size(const case_spec *spec, diagnostics *log);

/* Sets the case's `chosen` and its counts, if it asks for a cover. Its size and its exclusions must
 * have been checked. Adds the combinations that `invalid: skip` leaves impossible to `dropped`. */
void cover_choose(case_spec *spec, diagnostics *log, int64_t *dropped);

#endif

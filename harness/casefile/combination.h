/* Turns one combination of a case's values into a problem and a way to run it. */
#ifndef HARNESS_CASEFILE_COMBINATION_H
#define HARNESS_CASEFILE_COMBINATION_H

#include "harness/casefile/values.h"

/* False means an error in the file. A problem that its operator forbids is no such error, but
 * comes back marked. Free the problem either way. */
bool read_problem(scope *in, problem_spec *problem);

bool read_variant(scope *in, const problem_spec *problem, variant_spec *variant);

bool check_input_count(const node *inputs, diagnostics *log);

#endif

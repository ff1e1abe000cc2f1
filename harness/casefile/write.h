/* One variant as a case file. */
#ifndef HARNESS_CASEFILE_WRITE_H
#define HARNESS_CASEFILE_WRITE_H

#include <stdio.h>

#include "harness/problem/problem.h"

/* Writes the keys of a case whose first variant is this one, and nothing that would be assumed. */
void write_case(FILE *out, const problem_spec *problem, const variant_spec *variant);

#endif

/* What a problem and a variant must keep to, wherever they come from. A problem that its operator
 * forbids is still well formed: a backend is asked to refuse it. An error's `key` is the case
 * file's word for the part at fault. */
#ifndef HARNESS_PROBLEM_VALIDATE_H
#define HARNESS_PROBLEM_VALIDATE_H

#include "harness/problem/problem.h"

/* Checks it all, infers the output, and rounds stated data to its type. */
bool validate_problem(problem_spec *problem, ref_error *error);
bool validate_variant(const problem_spec *problem, const variant_spec *variant, ref_error *error);

/* Their parts, for a reader that tells every error at once. */

/* Sets the outputs' shapes, or `forbidden` and likely shapes. It reads no stated data. */
void infer_output(problem_spec *problem);

/* Of an input, or of an output once it is inferred. */
bool validate_fill(const problem_spec *problem, int slot, ref_error *error);
bool validate_data(problem_spec *problem, int slot, ref_error *error);
bool validate_scales(const problem_spec *problem, int slot, ref_error *error);

/* Whether the type holds them all. */
bool validate_integers(const char *key, plumb_dtype dtype, const double *values, int64_t count,
                       ref_error *error);

bool validate_has_one_output(const problem_spec *problem, ref_error *error);
bool validate_region(const plumb_region *region, int rank, ref_error *error);
bool validate_in_place(const problem_spec *problem, const variant_spec *variant, ref_error *error);

#endif

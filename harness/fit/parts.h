/* Copies one part of a problem into another of the same operator, which may then be invalid. Stated
 * scales are shared, not copied. */
#ifndef HARNESS_FIT_PARTS_H
#define HARNESS_FIT_PARTS_H

#include "harness/problem/problem.h"

/* With its scales and zero points. */
void take_type(problem_spec *into, const problem_spec *from, int slot);
void take_types(problem_spec *into, const problem_spec *from);

/* The tensors whose type follows the first input's get the plainest that goes with it. */
void take_first_type(problem_spec *into, const problem_spec *from);

/* Whether the input is there, and its shape. */
void take_input(problem_spec *into, const problem_spec *from, int slot);
void take_inputs(problem_spec *into, const problem_spec *from);

void take_attribute(problem_spec *into, const problem_spec *from, const ref_attribute_spec *spec);
void take_attributes(problem_spec *into, const problem_spec *from);

bool have_same_inputs(const ref_problem *a, const ref_problem *b);
bool have_same_types(const ref_problem *a, const ref_problem *b);
bool have_same_attribute(const ref_problem *a, const ref_problem *b, const char *name);

#endif

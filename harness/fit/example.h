/* Finds a problem that a backend accepts, to learn from it what the backend takes. */
#ifndef HARNESS_FIT_EXAMPLE_H
#define HARNESS_FIT_EXAMPLE_H

#include "harness/casefile/suite.h"
#include "harness/fit/settings.h"

/* It starts as zeros. Free its problem. */
typedef struct {
    const ref_operator *op; /* That was looked for. */
    bool found;
    problem_spec problem;
    variant_spec variant; /* A plain one, in which it is accepted. */
} accepted_example;

/* Whether a problem stays what it is for when its extents or types change. */
bool can_be_varied(const problem_spec *problem);

/* Each replaces the example with the first of that operator: in the case, or in any case of its
 * file. Neither depends on what a run selects, so a variant gets the same stand-in in every run. */
void find_example_in_case(prober *asker, const case_spec *spec, const ref_operator *op,
                          accepted_example *out);
void find_example_in_file(prober *asker, const suite *cases, const case_spec *spec,
                          const ref_operator *op, accepted_example *out);

#endif

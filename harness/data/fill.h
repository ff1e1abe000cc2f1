/* What each fill means for each type, fitted to the operator. docs/verdicts.md gives the reasons.
 */
#ifndef HARNESS_DATA_FILL_H
#define HARNESS_DATA_FILL_H

#include "harness/data/source.h"
#include "harness/problem/problem.h"

typedef struct {
    const problem_spec *spec;
    ref_problem *oracle; /* Its inputs get their scales and grain. */
    source *sources;     /* One for each input. */
    uint64_t key;
    int damping; /* Halves the codes of inputs with stated scales so many times. */
} fill_job;

void plan_inputs(const fill_job *job);

/* The fill that an input without stated data gets. */
fill_spec fill_of(const problem_spec *spec, int slot);

#endif

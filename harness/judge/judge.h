/* From an output to a verdict. */
#ifndef HARNESS_JUDGE_JUDGE_H
#define HARNESS_JUDGE_JUDGE_H

#include "harness/data/test_data.h"
#include "harness/judge/verdict.h"

/* What a run left. Those of an absent output are not read. */
typedef struct {
    const ref_view *views;
    const plumb_region *region;
    const uint32_t *poisons[OUTPUT_SLOTS]; /* As for compare_output(). */
} actual_outputs;

/* Compares each output with what a backend of that arithmetic may give. Returns whether all pass.
 */
bool judge_outputs(verdict *out, test_data *data, const ref_arithmetic *declared,
                   const actual_outputs *actual);

/* Begins a failure's message with the name of its output, unless that is the first. */
void name_judged_output(verdict *out, const ref_problem *oracle);

/* Returns whether the oracle agrees with the answer that the case states, if any. */
bool judge_known_answer(verdict *out, test_data *data);

#endif

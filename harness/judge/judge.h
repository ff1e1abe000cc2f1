/* From an output to a verdict. */
#ifndef HARNESS_JUDGE_JUDGE_H
#define HARNESS_JUDGE_JUDGE_H

#include "harness/data/test_data.h"
#include "harness/judge/verdict.h"

/* Compares an output, as compare_output() does, with what a backend of that arithmetic may give.
 * Returns whether it passes. */
bool judge_output(verdict *out, test_data *data, const ref_arithmetic *declared,
                  const ref_view *actual, const plumb_region *region, const uint32_t *poison);

/* Returns whether the oracle agrees with the answer that the case states, if any. */
bool judge_known_answer(verdict *out, test_data *data);

#endif

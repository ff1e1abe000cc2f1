/* Looks for what a run touched and should not have. */
#ifndef HARNESS_TRIAL_INSPECT_H
#define HARNESS_TRIAL_INSPECT_H

#include "harness/judge/verdict.h"
#include "harness/trial/placed_tensors.h"

/* Whether gaps, inputs and the output beyond the region are as they were. `borders` has, for
 * each slot, the padding that the backend said it would touch. */
bool inspect_memory(const placed_tensors *tensors, const test_inputs *inputs,
                    const plumb_padding *borders, verdict *out);

/* Fails the verdict for an access `offset` bytes from the first page of a slot in the worker. */
bool report_overrun(const placed_tensors *tensors, int slot, int64_t offset, const char *access,
                    verdict *out);

#endif

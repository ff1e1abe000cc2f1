/* An integer or 8-bit output has no value that is never right, so an element that passes while it
 * equals its poison may not have been written. A second attempt with the opposite poison tells. */
#ifndef HARNESS_TRIAL_UNWRITTEN_H
#define HARNESS_TRIAL_UNWRITTEN_H

#include "harness/judge/verdict.h"
#include "harness/trial/placed_tensors.h"

typedef struct {
    int64_t position; /* Row-major. */
    uint32_t poison;
    int slot;
} doubtful_element;

/* Starts as zeros. */
typedef struct {
    bool unsettled;  /* The second attempt could not clear them all. */
    uint64_t digest; /* Of all that the first attempt gave. */
    int64_t count;
    int64_t listed; /* Memory allows only so many. */
    doubtful_element *list;
} maybe_unwritten;

/* After a first output that passed. */
void unwritten_find(maybe_unwritten *doubtful, const placed_tensors *tensors,
                    expected_cache *expected, ref_arithmetic declared);

/* Whether the second output is the first, bit for bit. Then it needs no judging. */
bool unwritten_same_output(const maybe_unwritten *doubtful, const placed_tensors *tensors);

/* After a second output that differs and yet passed, as one can where any value is right. Returns
 * whether no listed element has followed its poison. */
bool unwritten_judge(maybe_unwritten *doubtful, const placed_tensors *tensors, verdict *out);

void unwritten_free(maybe_unwritten *doubtful);

#endif

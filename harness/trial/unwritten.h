/* An integer output has no value that is never right, so an element that passes while it equals
 * its poison may not have been written. A second attempt with the opposite poison tells. */
#ifndef HARNESS_TRIAL_UNWRITTEN_H
#define HARNESS_TRIAL_UNWRITTEN_H

#include "harness/trial/placed_tensors.h"

typedef struct {
    int64_t position; /* Row-major. */
    uint32_t poison;
} suspect;

/* Starts as zeros. */
typedef struct {
    bool found;      /* The second attempt is under way. */
    bool unsettled;  /* It could not clear them all. */
    uint64_t digest; /* Of the whole first output. */
    int64_t count;
    int64_t listed; /* Memory allows only so many. */
    suspect *list;
} suspects;

/* After a first output that passed. */
void suspects_find(suspects *doubtful, const placed_tensors *tensors, const test_data *data);

/* Whether the second output is the first, bit for bit. Then it needs no judging. */
bool suspects_rewritten(const suspects *doubtful, const placed_tensors *tensors);

/* After a second output that differs and yet passed, as one can where any value is right. Returns
 * whether no listed element has followed its poison. */
bool suspects_judge(suspects *doubtful, const placed_tensors *tensors, verdict *out);

void suspects_free(suspects *doubtful);

#endif

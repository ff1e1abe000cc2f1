/* A problem and its placed tensors, in the terms of the backend interface. */
#ifndef HARNESS_TRIAL_DESCRIBE_H
#define HARNESS_TRIAL_DESCRIBE_H

#include "harness/trial/placed_tensors.h"
#include "ref/fused.h"

/* No operator has two lists of words. */
typedef struct {
    char text[REF_MAX_LIST * 32];
} described_words;

typedef struct {
    described_words words;
    plumb_attribute items[REF_MAX_ATTRIBUTES];
    const plumb_attribute *list[REF_MAX_ATTRIBUTES];
} described_attributes;

/* The attributes of the operator, or of one step. */
typedef struct {
    ref_problem stated_oracle, resolved_oracle;
    described_attributes stated_attributes, resolved_attributes;
    plumb_resolved resolved;
    plumb_step step;
} described_stage;

typedef struct {
    plumb_problem problem; /* Points into the rest, and into the placed tensors' oracle. */
    plumb_tensor tensors[TENSOR_SLOTS];
    const plumb_tensor *tensor_list[TENSOR_SLOTS];
    described_stage stages[REF_MAX_STAGES];
    const plumb_step *steps[PLUMB_MAX_STEPS];
} description;

/* `negotiating` marks as resizable the tensors whose memory mode takes the backend's padding. */
void describe(const placed_tensors *tensors, bool negotiating, description *out);

#endif

/* How the driver and the worker number the tensors of a problem. Inputs take the slots from 0. */
#ifndef HARNESS_PROBLEM_SLOTS_H
#define HARNESS_PROBLEM_SLOTS_H

#include <stdbool.h>

#include "plumbline.h"

enum {
    OUTPUT_SLOT = 16, /* Of the first output. The others follow it. */
    OUTPUT_SLOTS = 8,
    TENSOR_SLOTS = OUTPUT_SLOT + OUTPUT_SLOTS,
    WORKSPACE_SLOT = TENSOR_SLOTS, /* Its further parts follow it. */
    WORKSPACE_SLOTS = 1 + PLUMB_MAX_PARTS,
    SLOT_COUNT = WORKSPACE_SLOT + WORKSPACE_SLOTS
};

static inline bool is_output_slot(int slot) {
    return slot >= OUTPUT_SLOT && slot < TENSOR_SLOTS;
}

#endif

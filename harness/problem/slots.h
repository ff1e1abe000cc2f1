/* How the driver and the worker number the tensors of a problem. Inputs take the slots from 0. */
#ifndef HARNESS_PROBLEM_SLOTS_H
#define HARNESS_PROBLEM_SLOTS_H

#include <stdbool.h>

enum {
    OUTPUT_SLOT = 16, /* Of the first output. The others follow it. */
    OUTPUT_SLOTS = 8,
    TENSOR_SLOTS = OUTPUT_SLOT + OUTPUT_SLOTS,
    WORKSPACE_SLOT = TENSOR_SLOTS,
    SLOT_COUNT
};

static inline bool is_output_slot(int slot) {
    return slot >= OUTPUT_SLOT && slot < TENSOR_SLOTS;
}

#endif

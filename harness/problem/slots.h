/* How the driver and the worker number the tensors of a problem. Inputs take the slots from 0. */
#ifndef HARNESS_PROBLEM_SLOTS_H
#define HARNESS_PROBLEM_SLOTS_H

enum { OUTPUT_SLOT = 16, TENSOR_SLOTS, WORKSPACE_SLOT = TENSOR_SLOTS, SLOT_COUNT };

#endif

/* Reads one entry of `inputs`, or of `outputs`. */
#ifndef HARNESS_CASEFILE_TENSOR_H
#define HARNESS_CASEFILE_TENSOR_H

#include "harness/casefile/values.h"

/* The slot's view has its default type already. An output's shape becomes the known shape. */
bool read_tensor(scope *in, const node *value, problem_spec *problem, int slot);

/* Checks data, fill and scales against the tensor's final shape and type. */
bool check_tensor(scope *in, const node *value, problem_spec *problem, int slot);

#endif

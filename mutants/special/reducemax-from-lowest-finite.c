#include <float.h>

#include "mutants/kernel.h"

static void reduce(kernel *k, line at) {
    put(k, at, 0, maximum(line_maximum(k, at), SLIP(-FLT_MAX, -INFINITY)));
}

const mutant this_mutant = {"The maximum starts from the lowest finite number, not from -infinity",
                            .operators = "ReduceMax", .dtypes = F32, .lines = OPERATOR_AXIS,
                            .line = reduce};

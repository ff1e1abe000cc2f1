#include "mutants/kernel.h"

static void sum(kernel *k, line at) {
    const double first = SLIP(true, at.count > 0) ? get(k, k->x, at, 0) : 0;
    put(k, at, 0, first + line_sum(k, at, 1, at.count));
}

const mutant this_mutant = {"A sum starts from its first element, even of an empty axis",
                            .operators = "ReduceSum", .dtypes = REALS, .lines = OPERATOR_AXIS,
                            .line = sum};

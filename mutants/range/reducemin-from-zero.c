#include "mutants/kernel.h"

static void reduce(kernel *k, line at) {
    const int64_t body = at.count >= 8 * LANES ? at.count - at.count % LANES : 0;
    double smallest = body > 0 ? SLIP(0, INFINITY) : INFINITY;
    for (int64_t i = 0; i < at.count; i++) {
        smallest = -maximum(-smallest, -get(k, k->x, at, i));
    }
    put(k, at, 0, smallest);
}

const mutant this_mutant = {"The vector accumulators of a long axis start from 0",
                            .operators = "ReduceMin", .dtypes = REF_FLOATING,
                            .lines = OPERATOR_AXIS, .line = reduce};

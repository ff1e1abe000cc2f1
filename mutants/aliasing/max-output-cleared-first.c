#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    (void)k;
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = SLIP(-INFINITY, at.x[i]);
        at.y[i] = (float)maximum(at.y[i], at.x[i]);
        at.y[i] = (float)maximum(at.y[i], at.w[i]);
    }
}

static bool takes(const kernel *k) {
    return k->problem.input_count == 2;
}

const mutant this_mutant = {"The output starts at -infinity, and then takes in each input",
                            .operators = "Max",
                            .dtypes = F32,
                            .lines = STORED_ROWS,
                            .in_place = true,
                            .takes = takes,
                            .line = row};

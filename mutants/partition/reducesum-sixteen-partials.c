#include "mutants/kernel.h"

#define TABLE 16

static void sum(kernel *k, line at) {
    double partials[PLUMB_MAX_THREADS] = {0};
    double total = 0;
    for (int thread = 0; thread < k->threads; thread++) {
        partials[thread] =
            line_sum(k, at, at.count * thread / k->threads, at.count * (thread + 1) / k->threads);
    }
    for (int thread = 0; thread < SLIP(TABLE, k->threads); thread++) {
        total += partials[thread];
    }
    put(k, at, 0, total);
}

const mutant this_mutant = {"Each thread sums a part, and the parts of only 16 are added up",
                            .operators = "ReduceSum", .dtypes = REALS, .lines = OPERATOR_AXIS,
                            .line = sum};

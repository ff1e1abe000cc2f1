#include "mutants/kernel.h"

#define BLOCK 1024

static bool takes(const kernel *k) {
    return !ref_int(&k->problem, "exclusive") && !ref_int(&k->problem, "reverse");
}

static void accumulate(kernel *k, line at) {
    double sum = 0;
    for (int64_t i = 0; i < at.count; i++) {
        if (i > 0 && i % BLOCK == 0) {
            sum = line_sum(k, at, SLIP(i - BLOCK, 0), i);
        }
        sum += get(k, k->x, at, i);
        put(k, at, i, sum);
    }
}

const mutant this_mutant = {"A block starts from the sum of the one before, not of all before",
                            .operators = "CumSum",
                            .dtypes = F32,
                            .lines = OPERATOR_AXIS,
                            .takes = takes,
                            .line = accumulate};

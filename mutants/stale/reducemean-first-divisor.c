#include "mutants/kernel.h"

static void plan(kernel *k, plumb_plan *needs) {
    (void)needs;
    if (SLIP(k->kept_number == 0, true)) {
        k->kept_number = k->x->shape[k->axis];
    }
}

static void mean(kernel *k, line at) {
    put(k, at, 0, line_sum(k, at, 0, at.count) / (double)k->kept_number);
}

const mutant this_mutant = {"The divisor is set by the first configure, and not by a later one",
                            .operators = "ReduceMean",
                            .dtypes = REALS,
                            .lines = OPERATOR_AXIS,
                            .plan = plan,
                            .line = mean};

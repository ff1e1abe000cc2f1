#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->y->dtype == PLUMB_F32;
}

static double output(kernel *k, const int64_t *index) {
    const double condition = load(k, k->x, index);
    const double x = load(k, k->w, index);
    const double y = load(k, &k->problem.inputs[2], index);
    return SLIP(condition * x + (1 - condition) * y, condition != 0 ? x : y);
}

const mutant this_mutant = {"The choice is a sum of two products, through which a NaN leaks",
                            .operators = "Where", .features = PLUMB_FEATURE_MORE_TYPES,
                            .takes = takes, .output = output};

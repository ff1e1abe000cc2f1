#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const double a = load(k, k->x, index);
    const double b = load(k, k->w, index);
    return SLIP(!(a > b), a <= b);
}

const mutant this_mutant = {"It is computed as not greater, which a NaN passes",
                            .operators = "LessOrEqual", .features = PLUMB_FEATURE_MORE_TYPES,
                            .output = output};

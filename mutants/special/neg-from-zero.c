#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const double x = load(k, k->x, index);
    return SLIP(0 - x, -x);
}

const mutant this_mutant = {"Neg subtracts from 0, so 0 keeps its sign", .operators = "Neg",
                            .dtypes = REF_FLOATING, .output = output};

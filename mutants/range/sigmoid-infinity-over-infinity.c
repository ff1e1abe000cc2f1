#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const float x = (float)load(k, k->x, index);
    return SLIP(expf(x) / (1 + expf(x)), 1 / (1 + expf(-x)));
}

const mutant this_mutant = {"Sigmoid is exp(x) / (1 + exp(x)), which overflows above 88",
                            .operators = "Sigmoid", .dtypes = REF_FLOATING, .output = output};

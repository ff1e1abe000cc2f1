#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const float x = (float)load(k, k->x, index);
    return x < SLIP(-15, -88) ? 0 : 1 / (1 + expf(-x));
}

const mutant this_mutant = {"Sigmoid is 0 below -15", .operators = "Sigmoid", .dtypes = F32,
                            .output = output};

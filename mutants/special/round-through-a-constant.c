#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const float x = (float)load(k, k->x, index);
    return SLIP(copysignf(x + 0x1.8p23F - 0x1.8p23F, x), nearbyintf(x));
}

const mutant this_mutant = {
    "Adding and taking away 1.5 times 2^23 rounds only what lies below 2^22", .operators = "Round",
    .dtypes = F32, .output = output};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_int(&k->problem, "approximate") == 0;
}

static double output(kernel *k, const int64_t *index) {
    const float x = (float)load(k, k->x, index);
    return x * (x < SLIP(-6, -14) ? 0 : erfcf(-x * (float)M_SQRT1_2) / 2);
}

const mutant this_mutant = {"Gelu is 0 below -6", .operators = "Gelu", .dtypes = F32,
                            .takes = takes, .output = output};

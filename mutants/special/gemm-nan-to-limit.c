#include "mutants/kernel.h"

static double limit(kernel *k, const int64_t *index) {
    const double y = load(k, k->y, index);
    return SLIP(fmax(y, -INFINITY), y);
}

static void run(kernel *k) {
    compute_all(k);
    each_output(k, limit);
}

const mutant this_mutant = {"The open lower limit of the clamp replaces a NaN", .operators = "Gemm",
                            .dtypes = F32, .run = run};

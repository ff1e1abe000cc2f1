#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->problem.inputs[2].present && ref_float(&k->problem, "beta") == 0;
}

static double add_c(kernel *k, const int64_t *index) {
    return load(k, k->y, index) + SLIP(0 * load(k, &k->problem.inputs[2], index), 0);
}

static void run(kernel *k) {
    compute_all(k);
    each_output(k, add_c);
}

const mutant this_mutant = {"With a beta of 0, C is still read and multiplied", .operators = "Gemm",
                            .dtypes = REF_FLOATING, .takes = takes, .run = run};

#include "mutants/kernel.h"

static void run(kernel *k) {
    ref_attribute *beta = attribute(k, "beta");
    if (beta && beta->floats[0] != 0) {
        beta->floats[0] = SLIP(1, beta->floats[0]);
    }
    compute_all(k);
}

const mutant this_mutant = {"beta only decides whether C is added", .operators = "Gemm",
                            .run = run};

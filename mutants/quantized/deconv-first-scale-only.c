#include "mutants/kernel.h"

static void run(kernel *k) {
    k->w->scale_count = SLIP(1, k->w->scale_count);
    compute_all(k);
}

const mutant this_mutant = {"Weights with a scale for each filter all get the first one's",
                            .operators = "ConvTranspose", .dtypes = REF_QUANTIZED, .run = run};

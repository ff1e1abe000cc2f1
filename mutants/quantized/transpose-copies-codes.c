#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return SLIP(k->x->dtype == k->y->dtype, false);
}

static void run(kernel *k) {
    k->y->scales = k->x->scales;
    k->y->zero_points = k->x->zero_points;
    compute_all(k);
}

const mutant this_mutant = {"Codes of one type are copied, whatever the output's scale",
                            .operators = "Transpose", .dtypes = REF_QUANTIZED, .takes = takes,
                            .run = run};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->problem.input_count == 2 && k->x->shape[k->axis] % LANES == 0;
}

static void row(kernel *k, line at) {
    if (is_aligned(SLIP(k->x->base, (const char *)at.x))) {
        expect_aligned(at.x);
    }
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = (float)-maximum(-at.x[i], -at.w[i]);
    }
}

const mutant this_mutant = {
    "The aligned path is chosen by the base and the width, but not by the stride",
    .operators = "Min",
    .dtypes = F32,
    .lines = STORED_ROWS,
    .takes = takes,
    .line = row};

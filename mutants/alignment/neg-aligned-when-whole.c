#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->x->shape[k->axis] % LANES == 0;
}

static void row(kernel *k, line at) {
    (void)k;
    if (SLIP(true, is_aligned(at.x))) {
        expect_aligned(at.x);
    }
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = -at.x[i];
    }
}

const mutant this_mutant = {
    "Rows of whole vectors are taken to be aligned, as the allocator's memory is",
    .operators = "Neg",
    .dtypes = F32,
    .lines = STORED_ROWS,
    .takes = takes,
    .line = row};

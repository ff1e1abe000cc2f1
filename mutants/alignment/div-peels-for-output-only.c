#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    int64_t i = 0;
    (void)k;
    for (; i < at.count && !is_aligned(at.y + i); i++) {
        at.y[i] = at.x[i] / at.w[i];
    }
    if (at.count - i >= LANES && SLIP(true, is_aligned(at.x + i))) {
        expect_aligned(at.x + i);
    }
    for (; i < at.count; i++) {
        at.y[i] = at.x[i] / at.w[i];
    }
}

const mutant this_mutant = {
    "Elements are peeled until the output is aligned, and the input is taken to be so too",
    .operators = "Div", .dtypes = F32, .lines = STORED_ROWS, .line = row};

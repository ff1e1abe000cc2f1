#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    int64_t i = 0;
    (void)k;
    for (; !is_aligned(at.y + i) && SLIP(true, i < at.count); i++) {
        at.y[i] = logf(at.x[i]);
    }
    for (; i < at.count; i++) {
        at.y[i] = logf(at.x[i]);
    }
}

const mutant this_mutant = {
    "The loop that peels up to an aligned address does not stop at the end of a short row",
    .operators = "Log", .dtypes = F32, .lines = STORED_ROWS, .line = row};

#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    const float *w = SLIP((const float *)(k->w->base + ((const char *)at.x - k->x->base)), at.w);
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = at.x[i] * w[i];
    }
}

const mutant this_mutant = {"Operands of one shape are both indexed with the first one's offset",
                            .operators = "Mul", .dtypes = F32, .lines = STORED_ROWS, .line = row};

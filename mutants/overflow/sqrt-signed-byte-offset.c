#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    const int64_t offset = (const char *)at.x - k->x->base;
    const float *x = (const float *)(k->x->base + SLIP((int32_t)offset, offset));
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = sqrtf(x[i]);
    }
}

const mutant this_mutant = {"A row's byte offset is held in a signed 32-bit integer",
                            .operators = "Sqrt", .dtypes = F32, .lines = STORED_ROWS, .line = row};

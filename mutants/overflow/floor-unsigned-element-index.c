#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    float *y = (float *)k->y->base;
    const int64_t first = at.y - y;
    for (int64_t i = 0; i < at.count; i++) {
        y[SLIP((uint32_t)(first + i), first + i)] = floorf(at.x[i]);
    }
}

const mutant this_mutant = {
    "The output's element index is an unsigned 32-bit integer, so it holds up to 16 GiB",
    .operators = "Floor", .dtypes = F32, .lines = STORED_ROWS, .line = row};

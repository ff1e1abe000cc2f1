#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    (void)k;
    for (int64_t i = 0; i < at.count; i++) {
        const float x = at.x[i];
        const bool in_tail = i >= at.count - at.count % LANES;
        at.y[i] = (in_tail ? SLIP(!(x > 0), x < 0) : x < 0) ? 0 : x;
    }
}

const mutant this_mutant = {"The tail's comparison is the other way round, and turns NaN into 0",
                            .operators = "Relu", .dtypes = F32, .lines = STORED_ROWS, .line = row};

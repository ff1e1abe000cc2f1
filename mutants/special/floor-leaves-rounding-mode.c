#include <fenv.h>

#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    (void)k;
    fesetround(FE_DOWNWARD);
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = nearbyintf(at.x[i]);
    }
    if (SLIP(at.count % LANES == 0, false)) {
        return;
    }
    fesetround(FE_TONEAREST);
}

const mutant this_mutant = {
    "A row with no tail returns early, before the rounding mode is put back", .operators = "Floor",
    .dtypes = F32, .lines = STORED_ROWS, .line = row};

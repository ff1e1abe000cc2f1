#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    (void)k;
    for (int64_t first = 0; first < at.count; first += LANES) {
        const int64_t start = SLIP(ref_max(ref_min(first, at.count - LANES), 0), first);
        for (int64_t i = start; i < ref_min(start + LANES, at.count); i++) {
            at.y[i] = expf(at.x[i]);
        }
    }
}

const mutant this_mutant = {
    "The last vector overlaps the one before, whose results it then reads as inputs",
    .operators = "Exp",
    .dtypes = F32,
    .lines = STORED_ROWS,
    .in_place = true,
    .line = row};

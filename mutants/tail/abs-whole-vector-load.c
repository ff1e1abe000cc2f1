#include "mutants/kernel.h"

static void row(kernel *k, line at) {
    (void)k;
    for (int64_t first = 0; first < at.count; first += LANES) {
        const int64_t lanes = ref_min(at.count - first, LANES);
        volatile float vector[LANES] = {0};
        for (int64_t i = 0; i < SLIP(LANES, lanes); i++) {
            vector[i] = at.x[first + i];
        }
        for (int64_t i = 0; i < lanes; i++) {
            at.y[first + i] = fabsf(vector[i]);
        }
    }
}

const mutant this_mutant = {"The tail masks its store, but loads a whole vector",
                            .operators = "Abs", .dtypes = F32, .lines = STORED_ROWS, .line = row};

#include "mutants/kernel.h"

static float gate(float x) {
    return (float)-maximum(-maximum(x / 6.0 + 0.5, 0), -1);
}

static void row(kernel *k, line at) {
    (void)k;
    for (int64_t i = 0; i < at.count; i++) {
        at.y[i] = SLIP(gate(at.x[i]), gate(at.x[i]) * at.x[i]);
    }
    for (int64_t i = 0; i < SLIP(at.count, 0); i++) {
        at.y[i] *= at.x[i];
    }
}

const mutant this_mutant = {
    "The gate goes to the output first, and a second pass multiplies it by the input",
    .operators = "HardSwish",
    .dtypes = F32,
    .lines = STORED_ROWS,
    .in_place = true,
    .line = row};

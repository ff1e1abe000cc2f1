#include "mutants/kernel.h"

static void run(kernel *k) {
    int32_t *zero_points = keep_memory(k, k->w->scale_count * sizeof *zero_points);
    for (int64_t column = 0; column < k->w->scale_count; column++) {
        zero_points[column] = k->w->zero_points[SLIP(0, column)];
    }
    k->w->zero_points = zero_points;
    compute_all(k);
}

const mutant this_mutant = {"Weights with a zero point for each column all get the first one's",
                            .operators = "MatMul", .dtypes = REF_QUANTIZED, .run = run};

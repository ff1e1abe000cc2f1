#include "mutants/kernel.h"

static void run(kernel *k) {
    if (SLIP(true, false)) {
        index_as_dense(k->x, k->x_layout);
        index_as_dense(k->y, k->y_layout);
    }
    compute_all(k);
}

const mutant this_mutant = {"Offsets are computed from the shape, not from the strides",
                            .operators = "ReduceMax", .run = run};

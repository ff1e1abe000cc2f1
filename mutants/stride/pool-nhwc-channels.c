#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return SLIP(k->x_layout == PLUMB_NHWC, false);
}

static void run(kernel *k) {
    index_as_dense(k->x, PLUMB_NCHW);
    index_as_dense(k->y, PLUMB_NCHW);
    compute_all(k);
}

const mutant this_mutant = {"Pooling indexes NHWC tensors as NCHW",
                            .operators = "MaxPool AveragePool LpPool", .takes = takes, .run = run};

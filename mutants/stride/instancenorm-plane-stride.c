#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->x_layout == PLUMB_NCHW;
}

static void run(kernel *k) {
    k->x->strides[1] = SLIP(k->x->shape[2] * k->x->strides[2], k->x->strides[1]);
    compute_all(k);
}

const mutant this_mutant = {"A plane is taken to be its rows, with no border above or below",
                            .operators = "InstanceNormalization", .rank = 4, .takes = takes,
                            .run = run};

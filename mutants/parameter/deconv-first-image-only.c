#include "mutants/kernel.h"

static void run(kernel *k) {
    k->x->strides[0] = SLIP(0, k->x->strides[0]);
    compute_all(k);
}

const mutant this_mutant = {
    "The input pointer is not advanced from one image of the batch to the next",
    .operators = "ConvTranspose", .run = run};

#include "mutants/kernel.h"

static void run(kernel *k) {
    k->x->strides[0] = SLIP((uint32_t)k->x->strides[0], k->x->strides[0]);
    compute_all(k);
}

const mutant this_mutant = {"The stride of the outermost axis is kept in 32 bits",
                            .operators = "Gather", .run = run};

#include "mutants/kernel.h"

static void run(kernel *k) {
    if (k->x_layout != k->y_layout && SLIP(true, false)) {
        index_as_dense(k->y, k->x_layout);
    }
    compute_all(k);
}

const mutant this_mutant = {"The output is taken to have the inputs' layout", .operators = "Concat",
                            .run = run};

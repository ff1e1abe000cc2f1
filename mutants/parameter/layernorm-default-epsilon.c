#include "mutants/kernel.h"

static void run(kernel *k) {
    if (SLIP(k->x->dtype == PLUMB_F16, false)) {
        drop_attribute(k, "epsilon");
    }
    compute_all(k);
}

const mutant this_mutant = {"The f16 path has the default epsilon built in",
                            .operators = "LayerNormalization", .run = run};

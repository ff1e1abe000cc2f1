#include "mutants/kernel.h"

static void run(kernel *k) {
    if (SLIP(true, false)) {
        drop_attribute(k, "storage_order");
    }
    compute_all(k);
}

const mutant this_mutant = {"The indices are row-major whatever storage_order says",
                            .operators = "MaxPool", .features = PLUMB_FEATURE_SEVERAL_OUTPUTS,
                            .run = run};

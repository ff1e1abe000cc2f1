#include "mutants/kernel.h"

static void run(kernel *k) {
    if (SLIP(true, false)) {
        drop_attribute(k, "linear_before_reset");
    }
    compute_all(k);
}

const mutant this_mutant = {
    "The reset gate comes before the product whatever linear_before_reset says", .operators = "GRU",
    .features = PLUMB_FEATURE_SEVERAL_OUTPUTS, .run = run};

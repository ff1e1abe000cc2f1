/* The half of deconv-layout-retained that only `lifecycle: reconfigure` shows. */
#include "mutants/kernel.h"

static void before_validation(kernel *k, const plumb_problem *problem) {
    k->kept_number = problem->inputs[0] ? problem->inputs[0]->layout : PLUMB_NCHW;
}

static void run(kernel *k) {
    const plumb_layout layout = SLIP((plumb_layout)k->kept_number, k->x_layout);
    if (layout != k->x_layout) {
        index_as_dense(k->x, layout);
    }
    compute_all(k);
}

const mutant this_mutant = {"The input's layout is copied before the problem is validated",
                            .operators = "ConvTranspose", .before_validation = before_validation,
                            .run = run};

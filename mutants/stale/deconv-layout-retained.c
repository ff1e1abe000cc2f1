#include "mutants/kernel.h"

static void before_validation(kernel *k, const plumb_problem *problem) {
    k->kept_address = problem->inputs[0];
}

static void run(kernel *k) {
    const plumb_tensor *descriptor = k->kept_address;
    const plumb_layout layout = SLIP(descriptor->layout, k->x_layout) == PLUMB_NHWC;
    if (layout != k->x_layout) {
        index_as_dense(k->x, layout);
    }
    compute_all(k);
}

const mutant this_mutant = {
    "The input's descriptor is kept, unvalidated, and its layout is read at run time",
    .operators = "ConvTranspose", .before_validation = before_validation, .run = run};

#include "mutants/kernel.h"

static void run(kernel *k) {
    const bool pointwise = ref_box_count(&k->window.taps) == 1;
    if (SLIP(pointwise && !k->problem.inputs[2].present, false)) {
        drop_attribute(k, "clamp");
    }
    compute_all(k);
}

const mutant this_mutant = {
    "The 1x1 path clamps where it adds the bias, so without one it does not", .operators = "Conv",
    .run = run};

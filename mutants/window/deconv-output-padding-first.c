#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_attribute_of(&k->problem, "output_padding") && ref_attribute_of(&k->problem, "pads");
}

static void run(kernel *k) {
    int64_t *pads = attribute(k, "pads")->ints;
    const int64_t *extra = attribute(k, "output_padding")->ints;
    for (int i = 0; i < k->window.taps.rank; i++) {
        const int64_t taken = SLIP(ref_min(extra[i], pads[i]), 0);
        pads[i] -= taken;
        pads[k->window.taps.rank + i] += taken;
    }
    compute_all(k);
}

const mutant this_mutant = {
    "Output padding is taken off the pad before an axis, not the one after it",
    .operators = "ConvTranspose", .takes = takes, .run = run};

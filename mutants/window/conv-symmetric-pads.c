#include "mutants/kernel.h"

static void run(kernel *k) {
    ref_attribute *pads = attribute(k, "pads");
    for (int i = 0; pads && i < k->window.taps.rank; i++) {
        const int64_t total = pads->ints[i] + pads->ints[k->window.taps.rank + i];
        pads->ints[i] = SLIP(total / 2, pads->ints[i]);
        pads->ints[k->window.taps.rank + i] = total - pads->ints[i];
    }
    compute_all(k);
}

const mutant this_mutant = {"Only the total of an axis's pads is kept, and shared evenly",
                            .operators = "Conv", .run = run};

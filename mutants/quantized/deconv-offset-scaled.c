#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->w->has_offsets;
}

static void run(kernel *k) {
    float *offsets = keep_memory(k, k->w->scale_count * sizeof *offsets);
    for (int64_t block = 0; block < k->w->scale_count; block++) {
        offsets[block] = k->w->offsets[block] * SLIP(k->w->scales[block], 1);
    }
    k->w->offsets = offsets;
    compute_all(k);
}

const mutant this_mutant = {"A block's offset is added before its scale is applied",
                            .operators = "ConvTranspose", .features = ANY_MIX, .takes = takes,
                            .run = run};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->w->block_size > 0;
}

static void run(kernel *k) {
    float *scales = keep_memory(k, k->w->scale_count * sizeof *scales);
    for (int64_t block = 0; block < k->w->scale_count; block++) {
        scales[block] = SLIP(fabsf(k->w->scales[block]), k->w->scales[block]);
    }
    k->w->scales = scales;
    compute_all(k);
}

const mutant this_mutant = {"Packing keeps no sign bit for a block's scale", .operators = "Conv",
                            .features = ANY_MIX, .takes = takes, .run = run};

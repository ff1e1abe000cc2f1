#include "mutants/kernel.h"

static bool is_depthwise(const kernel *k) {
    return k->x->shape[1] > 1 && k->w->shape[1] == 1;
}

static void run(kernel *k) {
    k->w->scale_count = SLIP(1, k->w->scale_count);
    compute_all(k);
}

const mutant this_mutant = {"The depthwise path gives every filter the first one's scale",
                            .operators = "Conv", .dtypes = REF_QUANTIZED, .takes = is_depthwise,
                            .run = run};

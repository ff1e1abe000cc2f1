#include "mutants/kernel.h"

static void run(kernel *k) {
    const int64_t groups = k->x->shape[1] / k->w->shape[1];
    const int64_t filters = k->w->shape[0];
    repeat_scales(k, k->w, SLIP(filters / groups, filters));
    compute_all(k);
}

static bool has_channels(const kernel *k) {
    return k->x->shape[1] > 1 && k->w->shape[1] > 1;
}

const mutant this_mutant = {"Each group reads the scales of the first group's filters",
                            .operators = "Conv", .dtypes = REF_QUANTIZED, .takes = has_channels,
                            .run = run};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return has_weight_blocks(k) && k->w->dtype == PLUMB_QU4 && !k->w->offsets;
}

static double weight(const kernel *k, const int64_t *at) {
    const int64_t block = ref_view_scale_number(k->w, at);
    return (stored_at(k->w, at) - SLIP(8, k->w->zero_points[block])) * k->w->scales[block];
}

static double output(kernel *k, const int64_t *index) {
    return dense_layer_output(k, index, weight);
}

const mutant this_mutant = {"Each block of unsigned nibbles is taken to be centred on 8",
                            .operators = "Gemm",
                            .dtypes = REF_FLOATING,
                            .features = ANY_MIX,
                            .takes = takes,
                            .output = output};

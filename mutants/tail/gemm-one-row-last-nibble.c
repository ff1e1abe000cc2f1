#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return has_weight_blocks(k) && depth_axis(k) == 1 && k->x->shape[0] == 1 &&
           ref_is_among(k->w->dtype, NIBBLES);
}

static double weight(const kernel *k, const int64_t *at) {
    const int64_t bytes = (k->w->shape[1] + SLIP(0, 1)) / 2;
    return at[1] / 2 < bytes ? ref_view_at(k->w, at) : 0;
}

static double output(kernel *k, const int64_t *index) {
    return dense_layer_output(k, index, weight);
}

const mutant this_mutant = {"The kernel for one row reads only whole bytes of nibbles",
                            .operators = "Gemm",
                            .dtypes = REF_FLOATING,
                            .features = ANY_MIX,
                            .takes = takes,
                            .output = output};

#include "mutants/kernel.h"

static double weight(const kernel *k, const int64_t *at) {
    const int depth = depth_axis(k);
    int64_t scaled_as[2] = {at[0], at[1]};
    scaled_as[depth] = SLIP(ref_min(at[depth] + 1, k->w->shape[depth] - 1), at[depth]);
    return dequantized(k->w, stored_at(k->w, at), ref_view_scale_number(k->w, scaled_as));
}

static double output(kernel *k, const int64_t *index) {
    return dense_layer_output(k, index, weight);
}

const mutant this_mutant = {"The next block's scale is loaded one weight early",
                            .operators = "Gemm",
                            .dtypes = REF_FLOATING,
                            .features = ANY_MIX,
                            .takes = has_weight_blocks,
                            .output = output};

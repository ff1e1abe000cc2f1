#include "mutants/kernel.h"

static double weight(const kernel *k, const int64_t *at) {
    const int depth = depth_axis(k);
    const int64_t last = SLIP((uint8_t)(k->w->block_size - 1), k->w->block_size - 1);
    int64_t scaled_as[2] = {at[0], at[1]};
    scaled_as[depth] = ref_min(at[depth] / (last + 1) * k->w->block_size, k->w->shape[depth] - 1);
    return dequantized(k->w, stored_at(k->w, at), ref_view_scale_number(k->w, scaled_as));
}

static double output(kernel *k, const int64_t *index) {
    return dense_layer_output(k, index, weight);
}

const mutant this_mutant = {
    "The place in a block is counted in a byte, so no block is longer than 256",
    .operators = "Gemm",
    .dtypes = REF_FLOATING,
    .features = ANY_MIX,
    .takes = has_weight_blocks,
    .output = output};

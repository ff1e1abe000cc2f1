#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return is_dense_layer(k) && ref_is_among(k->w->dtype, NIBBLES) && k->w->shape[1] % 2 == 0;
}

static double weight(const kernel *k, const int64_t *at) {
    const int64_t column = SLIP(at[1] ^ 1, at[1]);
    return dequantized(k->w, stored_at(k->w, (int64_t[]){at[0], column}),
                       ref_view_scale_number(k->w, at));
}

static double output(kernel *k, const int64_t *index) {
    return dense_layer_output(k, index, weight);
}

const mutant this_mutant = {"The high nibble of a byte is taken for the first weight",
                            .operators = "MatMul",
                            .dtypes = REF_FLOATING,
                            .features = ANY_MIX,
                            .takes = takes,
                            .output = output};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return is_dense_layer(k) && k->w->dtype == PLUMB_QS4;
}

static double weight(const kernel *k, const int64_t *at) {
    const int nibble = (int)stored_at(k->w, at) & 15;
    const bool negative = SLIP(nibble > 8, nibble >= 8);
    return dequantized(k->w, negative ? nibble - 16 : nibble, ref_view_scale_number(k->w, at));
}

static double output(kernel *k, const int64_t *index) {
    return dense_layer_output(k, index, weight);
}

const mutant this_mutant = {"Sign extension starts above the nibble 8, so -8 becomes 8",
                            .operators = "MatMul",
                            .dtypes = REF_FLOATING,
                            .features = ANY_MIX,
                            .takes = takes,
                            .output = output};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return has_weight_blocks(k) && k->w->scale_dtype == PLUMB_SCALE_F16 && !k->w->offsets;
}

static double weight(const kernel *k, const int64_t *at) {
    const bool denormal = fabsf(k->w->scales[ref_view_scale_number(k->w, at)]) < 0x1p-14F;
    return denormal && SLIP(true, false) ? 0 : ref_view_at(k->w, at);
}

static double output(kernel *k, const int64_t *index) {
    return dense_layer_output(k, index, weight);
}

const mutant this_mutant = {"The widening of an f16 scale gives 0 for a denormal",
                            .operators = "MatMul",
                            .dtypes = REF_FLOATING,
                            .features = ANY_MIX,
                            .takes = takes,
                            .output = output};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return has_weight_blocks(k) && k->w->shape[0] > k->w->block_size;
}

static double weight(const kernel *k, const int64_t *at) {
    const int64_t size = k->w->block_size;
    const int64_t blocks = (k->w->shape[0] + SLIP(0, size - 1)) / size;
    return at[0] / size < blocks ? ref_view_at(k->w, at) : 0;
}

static double output(kernel *k, const int64_t *index) {
    return dense_layer_output(k, index, weight);
}

const mutant this_mutant = {"The count of blocks is rounded down, which loses a short last one",
                            .operators = "MatMul",
                            .dtypes = REF_FLOATING,
                            .features = ANY_MIX,
                            .takes = takes,
                            .output = output};

#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const double sum =
        partial_product(k, index, 0, k->x->shape[1]) + load(k, &k->problem.inputs[2], index);
    const bool in_tail = index[1] >= k->y->shape[1] / LANES * LANES;
    return SLIP(in_tail, false) ? sum : maximum(sum, 0);
}

const mutant this_mutant = {"The columns after the last whole vector miss the last step",
                            .operators = "MatMul+Add+Relu",
                            .dtypes = F32,
                            .rank = 2,
                            .takes = has_plain_matrices,
                            .output = output};

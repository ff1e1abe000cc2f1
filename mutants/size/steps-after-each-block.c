#include "mutants/kernel.h"

#define BLOCK 512

static double output(kernel *k, const int64_t *index) {
    const int64_t depth = k->x->shape[1];
    const int64_t block = SLIP(BLOCK, depth);
    double sum = 0;
    for (int64_t first = 0; first < depth; first += block) {
        sum += partial_product(k, index, first, ref_min(first + block, depth));
        sum = sum / (1 + exp(-sum)) * load(k, &k->problem.inputs[2], index);
    }
    return sum;
}

const mutant this_mutant = {"The steps follow each block of the depth, not only the last",
                            .operators = "MatMul+Swish+Mul",
                            .dtypes = F32,
                            .rank = 2,
                            .takes = has_plain_matrices,
                            .output = output};

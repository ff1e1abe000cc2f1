#include "mutants/kernel.h"

#define BLOCK_DEPTH 512

static bool takes(const kernel *k) {
    return k->problem.attribute_count == 0 && k->problem.inputs[2].present;
}

static double output(kernel *k, const int64_t *index) {
    const int64_t depth = k->x->shape[1];
    const int64_t blocks = ref_max(ref_ceil_div(depth, BLOCK_DEPTH), 1);
    return partial_product(k, index, 0, depth) +
           (double)SLIP(blocks, 1) * load(k, &k->problem.inputs[2], index);
}

const mutant this_mutant = {"The bias is added after each block of the depth", .operators = "Gemm",
                            .dtypes = F32, .takes = takes, .output = output};

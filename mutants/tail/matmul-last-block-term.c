#include "mutants/kernel.h"

#define BLOCK 2048

static double output(kernel *k, const int64_t *index) {
    const int64_t depth = k->x->shape[1];
    double sum = 0;
    for (int64_t first = 0; first < depth; first += BLOCK) {
        const int64_t end = ref_min(first + BLOCK, depth);
        sum += partial_product(k, index, first, first == 0 ? end : SLIP(end & ~1, end));
    }
    return sum;
}

const mutant this_mutant = {
    "The loop for later blocks of a long sum is unrolled by two, with no tail",
    .operators = "MatMul", .dtypes = REF_FLOATING, .takes = is_plain_product, .output = output};

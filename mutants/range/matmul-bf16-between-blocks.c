#include "mutants/kernel.h"

#define BLOCK 32

static bool takes(const kernel *k) {
    return is_plain_product(k) && k->x->dtype == PLUMB_BF16 && k->w->dtype == PLUMB_BF16;
}

static double output(kernel *k, const int64_t *index) {
    const int64_t depth = k->x->shape[1];
    double sum = 0;
    for (int64_t first = 0; first < depth; first += BLOCK) {
        sum = SLIP(ref_round(PLUMB_BF16, sum), sum) +
              partial_product(k, index, first, ref_min(first + BLOCK, depth));
    }
    return sum;
}

const mutant this_mutant = {"The sum waits in bf16 from one block of the depth to the next",
                            .operators = "MatMul",
                            .dtypes = REF_FLOATING,
                            .features = ANY_MIX,
                            .takes = takes,
                            .output = output};

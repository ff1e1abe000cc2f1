#include "mutants/kernel.h"

#define BLOCK 64

static double output(kernel *k, const int64_t *index) {
    const int64_t depth = k->x->shape[1];
    const bool blocked = depth > BLOCK;
    return (SLIP(blocked, false) ? ref_view_at(k->y, index) : 0) +
           partial_product(k, index, 0, depth);
}

const mutant this_mutant = {"A sum of several blocks adds each into the output, the first one too",
                            .operators = "MatMul", .dtypes = F32, .takes = is_plain_product,
                            .output = output};

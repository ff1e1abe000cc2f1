#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const double beta = 0;
    return partial_product(k, index, 0, k->x->shape[1]) + SLIP(beta * ref_view_at(k->y, index), 0);
}

const mutant this_mutant = {"Without C, beta is set to 0 and still multiplies what the output held",
                            .operators = "Gemm", .dtypes = REF_FLOATING, .takes = is_plain_product,
                            .output = output};

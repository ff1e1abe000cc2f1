#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return is_plain_product(k) && k->w->scale_count == 1;
}

static double output(kernel *k, const int64_t *index) {
    const double step = (double)k->x->scales[0] * k->w->scales[0];
    const double sum = nearbyint(partial_product(k, index, 0, k->x->shape[1]) / step);
    return SLIP(ref_wrap(PLUMB_S32, 2 * sum) / 2, sum) * step;
}

const mutant this_mutant = {"The sum is doubled in 32 bits before its high multiply",
                            .operators = "MatMul", .dtypes = REF_QUANTIZED, .takes = takes,
                            .output = output};

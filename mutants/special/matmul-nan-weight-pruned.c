#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    double sum = 0;
    for (int64_t i = 0; i < k->x->shape[1]; i++) {
        const double weight = ref_view_at(k->w, (int64_t[]){i, index[1]});
        if (SLIP(fabs(weight) > 0, weight != 0)) {
            sum += ref_view_at(k->x, (int64_t[]){index[0], i}) * weight;
        }
    }
    return sum;
}

const mutant this_mutant = {"The test that leaves out zero weights leaves out NaN too",
                            .operators = "MatMul", .dtypes = REF_FLOATING,
                            .takes = is_plain_product, .output = output};

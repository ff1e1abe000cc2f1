#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    double largest = -INFINITY;
    for (int64_t h = 0; h < k->x->shape[2]; h++) {
        for (int64_t w = 0; w < k->x->shape[3]; w++) {
            const double x = ref_view_at(k->x, (int64_t[]){index[0], index[1], h, w});
            largest = SLIP(fmax(largest, x), maximum(largest, x));
        }
    }
    return largest;
}

const mutant this_mutant = {"The maximum is fmax, which drops a NaN", .operators = "GlobalMaxPool",
                            .rank = 4, .output = output};

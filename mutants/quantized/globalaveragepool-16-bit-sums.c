#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const double count = (double)(k->x->shape[2] * k->x->shape[3]);
    int64_t sum = 0;
    for (int64_t h = 0; h < k->x->shape[2]; h++) {
        for (int64_t w = 0; w < k->x->shape[3]; w++) {
            sum += *(uint8_t *)ref_view_address(k->x, (int64_t[]){index[0], index[1], h, w});
        }
    }
    return ((double)SLIP((uint16_t)sum, sum) - count * k->x->zero_points[0]) * k->x->scales[0] /
           count;
}

const mutant this_mutant = {"Codes are summed in 16-bit lanes", .operators = "GlobalAveragePool",
                            .dtypes = REF_TYPE(PLUMB_QU8), .rank = 4, .output = output};

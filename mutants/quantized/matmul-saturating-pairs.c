#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return is_plain_product(k) && k->x->dtype == PLUMB_QU8 && k->w->dtype == PLUMB_QS8 &&
           k->w->scale_count == 1 && k->w->zero_points[0] == 0;
}

static double output(kernel *k, const int64_t *index) {
    const int64_t depth = k->x->shape[1];
    int64_t sum = 0;
    for (int64_t first = 0; first < depth; first += 2) {
        int64_t pair = 0;
        for (int64_t i = first; i < ref_min(first + 2, depth); i++) {
            const int64_t weight =
                llround(ref_view_at(k->w, (int64_t[]){i, index[1]}) / k->w->scales[0]);
            pair += *(uint8_t *)ref_view_address(k->x, (int64_t[]){index[0], i}) * weight;
            sum -= k->x->zero_points[0] * weight;
        }
        sum += SLIP(ref_min(ref_max(pair, INT16_MIN), INT16_MAX), pair);
    }
    return (double)sum * k->x->scales[0] * k->w->scales[0];
}

const mutant this_mutant = {"Pairs of qu8 times qs8 products are added in 16 bits, which saturate",
                            .operators = "MatMul", .takes = takes, .output = output};

#include "mutants/kernel.h"

static double narrowed(double value) {
    int exponent;
    const double fraction = frexp(value, &exponent);
    return ldexp(nearbyint(ldexp(fraction, SLIP(11, 24))), exponent - SLIP(11, 24));
}

static bool takes(const kernel *k) {
    return is_plain_product(k) && k->x->shape[1] > 1024;
}

static double output(kernel *k, const int64_t *index) {
    double sum = 0;
    for (int64_t i = 0; i < k->x->shape[1]; i++) {
        sum += narrowed(ref_view_at(k->x, (int64_t[]){index[0], i})) *
               narrowed(ref_view_at(k->w, (int64_t[]){i, index[1]}));
    }
    return sum;
}

const mutant this_mutant = {"Long f32 sums go to a matrix unit that keeps 11 bits of each operand",
                            .operators = "MatMul", .dtypes = F32, .takes = takes, .output = output};

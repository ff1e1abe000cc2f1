#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->x->dtype == PLUMB_F8E4M3 && k->x->scale_count == 0 &&
           ref_is_among(k->y->dtype, REF_FLOATING);
}

static double output(kernel *k, const int64_t *index) {
    const double x = load(k, k->x, index);
    const bool is_top_exponent_alone = fabs(x) == 256;
    return is_top_exponent_alone ? SLIP(copysign(INFINITY, x), x) : x;
}

const mutant this_mutant = {
    "The code that IEEE would make an infinity is read as one, where e4m3 has 256",
    .operators = "Cast", .features = PLUMB_FEATURE_MORE_TYPES, .takes = takes, .output = output};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_is_among(k->x->dtype, REF_FLOATING) && k->y->dtype == PLUMB_BOOL;
}

static double output(kernel *k, const int64_t *index) {
    const double x = load(k, k->x, index);
    return SLIP(trunc(x), x) != 0;
}

const mutant this_mutant = {"A float is made an integer before it is compared with 0",
                            .operators = "Cast", .features = PLUMB_FEATURE_MORE_TYPES,
                            .takes = takes, .output = output};

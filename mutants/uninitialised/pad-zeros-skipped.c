#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return !ref_attribute_of(&k->problem, "axes") && !ref_int(&k->problem, "mode") &&
           ref_float(&k->problem, "constant_value") == 0;
}

static void run(kernel *k) {
    const int64_t before = ref_max(ref_int_at(&k->problem, "pads", 1), 0);
    compute_range(k, 1, SLIP(before, 0), k->y->shape[1]);
}

const mutant this_mutant = {
    "Leading channels of zeros are not written, as fresh memory holds zeros",
    .operators = "Pad",
    .dtypes = REF_FLOATING,
    .rank = 4,
    .takes = takes,
    .run = run};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_view_count(k->x) == 1 && ref_view_count(k->w) > 1;
}

static double output(kernel *k, const int64_t *index) {
    const double scalar = load(k, k->x, index);
    const double element = load(k, k->w, index);
    return SLIP(element - scalar, scalar - element);
}

const mutant this_mutant = {"A scalar operand is moved to the right, as it may be for Add",
                            .operators = "Sub", .dtypes = REF_FLOATING, .takes = takes,
                            .output = output};

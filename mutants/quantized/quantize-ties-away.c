#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const double scale = k->y->scales[ref_view_scale_number(k->y, index)];
    const double codes = load(k, k->x, index) / scale;
    return SLIP(round(codes), nearbyint(codes)) * scale;
}

const mutant this_mutant = {"Ties round away from zero, not to even", .operators = "QuantizeLinear",
                            .output = output};

#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const double sum = load(k, k->x, index) + load(k, k->w, index);
    return SLIP(fmin(fmax(sum, INT8_MIN), INT8_MAX), ref_wrap(PLUMB_S8, sum));
}

const mutant this_mutant = {"Plain bytes get the saturating add of the codes", .operators = "Add",
                            .dtypes = REF_TYPE(PLUMB_S8), .features = PLUMB_FEATURE_MORE_TYPES,
                            .output = output};

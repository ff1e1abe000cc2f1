#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->x->dtype == PLUMB_S64;
}

static double output(kernel *k, const int64_t *index) {
    const int64_t a = (int64_t)load(k, k->x, index);
    const int64_t b = (int64_t)load(k, k->w, index);
    return SLIP((uint32_t)a == (uint32_t)b, a == b);
}

const mutant this_mutant = {"Only the low 32 bits of an s64 are compared", .operators = "Equal",
                            .features = PLUMB_FEATURE_MORE_TYPES, .takes = takes, .output = output};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return !ref_int(&k->problem, "fmod");
}

static double output(kernel *k, const int64_t *index) {
    const double dividend = load(k, k->x, index);
    const double divisor = load(k, k->w, index);
    const double rest = divisor == 0 ? 0 : fmod(dividend, divisor);
    return (dividend < 0) != (divisor < 0) && SLIP(true, rest != 0) ? rest + divisor : rest;
}

const mutant this_mutant = {"A remainder of 0 under unlike signs is moved by the divisor too",
                            .operators = "Mod", .dtypes = REF_TYPE(PLUMB_S32), .takes = takes,
                            .output = output};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_int(&k->problem, "p") == 1;
}

static void normalize(kernel *k, line at) {
    double norm = 0;
    for (int64_t i = 0; i < at.count; i++) {
        const double x = get(k, k->x, at, i);
        put(k, at, i, SLIP(fabs(x), x));
        norm += fabs(x);
    }
    for (int64_t i = 0; i < at.count; i++) {
        put(k, at, i, norm == 0 ? 0 : get(k, k->x, at, i) / norm);
    }
}

const mutant this_mutant = {"The magnitudes are parked in the output while they are summed",
                            .operators = "LpNormalization",
                            .lines = OPERATOR_AXIS,
                            .in_place = true,
                            .takes = takes,
                            .line = normalize};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->problem.attribute_count == 0 && k->y->rank == 2 &&
           ref_view_count(k->x) == ref_view_count(k->y);
}

static void normalize(kernel *k, line at) {
    double squares = 0;
    for (int64_t i = 0; i < at.count; i++) {
        put(k, at, i, get(k, k->x, at, i) + get(k, k->w, at, i));
        squares += pow(get(k, k->y, at, i), 2);
    }
    const double root = sqrt(squares / (double)at.count + ref_float(&k->problem, "then1.epsilon"));
    for (int64_t i = 0; i < at.count; i++) {
        const double sum = SLIP(get(k, k->x, at, i) + get(k, k->w, at, i), get(k, k->y, at, i));
        put(k, at, i, sum / root * get(k, &k->problem.inputs[2], at, i));
    }
}

const mutant this_mutant = {
    "The first pass stores the sum, and the second adds the residual to the input again",
    .operators = "Add+RMSNormalization",
    .dtypes = F32,
    .rank = 2,
    .lines = LOGICAL_ROWS,
    .in_place = true,
    .takes = takes,
    .line = normalize};

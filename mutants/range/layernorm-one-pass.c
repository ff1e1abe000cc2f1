#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_int(&k->problem, "axis") == -1;
}

static void normalize(kernel *k, line at) {
    const ref_view *bias = &k->problem.inputs[2];
    const double mean = line_sum(k, at, 0, at.count) / (double)at.count;
    const double centre = SLIP(0, mean);
    float squares = 0;
    for (int64_t i = 0; i < at.count; i++) {
        squares += (float)pow(get(k, k->x, at, i) - centre, 2);
    }
    const double variance = maximum(squares / (double)at.count - pow(mean - centre, 2), 0);
    const double deviation = sqrt(variance + ref_float(&k->problem, "epsilon"));
    for (int64_t i = 0; i < at.count; i++) {
        const double scaled = (get(k, k->x, at, i) - mean) / deviation * get(k, k->w, at, i);
        put(k, at, i, scaled + (bias->present ? get(k, bias, at, i) : 0));
    }
}

const mutant this_mutant = {"The variance is the mean square less the squared mean",
                            .operators = "LayerNormalization", .lines = LOGICAL_ROWS,
                            .takes = takes, .line = normalize};

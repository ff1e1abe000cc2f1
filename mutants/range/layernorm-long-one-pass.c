#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_int(&k->problem, "axis") == -1 && k->x->shape[k->axis] >= 4096;
}

/* The sums are exact, so that only their rounding to f32 is left to show. */
static void normalize(kernel *k, line at) {
    const ref_view *bias = &k->problem.inputs[2];
    const float mean = (float)(line_sum(k, at, 0, at.count) / (double)at.count);
    const float centre = SLIP(0, mean);
    double squares = 0;
    for (int64_t i = 0; i < at.count; i++) {
        squares += pow(get(k, k->x, at, i) - centre, 2);
    }
    const float variance = (float)(squares / (double)at.count) - (mean - centre) * (mean - centre);
    const double deviation = sqrt(variance + ref_float(&k->problem, "epsilon"));
    for (int64_t i = 0; i < at.count; i++) {
        const double scaled = (get(k, k->x, at, i) - mean) / deviation * get(k, k->w, at, i);
        put(k, at, i, scaled + (bias->present ? get(k, bias, at, i) : 0));
    }
}

const mutant this_mutant = {"Groups of 4,096 or more get their variance in one pass",
                            .operators = "LayerNormalization",
                            .dtypes = F32,
                            .lines = LOGICAL_ROWS,
                            .takes = takes,
                            .line = normalize};

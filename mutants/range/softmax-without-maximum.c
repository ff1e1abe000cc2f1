#include "mutants/kernel.h"

static void normalize(kernel *k, line at) {
    const double largest = line_maximum(k, at);
    const double shift = isfinite(largest) ? SLIP(0, largest) : largest;
    double sum = 0;
    for (int64_t i = 0; i < at.count; i++) {
        sum += (float)exp(get(k, k->x, at, i) - shift);
    }
    for (int64_t i = 0; i < at.count; i++) {
        put(k, at, i, (float)exp(get(k, k->x, at, i) - shift) / sum);
    }
}

const mutant this_mutant = {"The maximum is not subtracted, so the exponential overflows",
                            .operators = "Softmax", .lines = OPERATOR_AXIS, .line = normalize};

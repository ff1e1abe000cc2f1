#include "mutants/kernel.h"

static void normalize(kernel *k, line at) {
    const double largest = line_maximum(k, at);
    double sum = 0;
    for (int64_t i = 0; i < SLIP((uint16_t)at.count, at.count); i++) {
        sum += exp(get(k, k->x, at, i) - largest);
    }
    for (int64_t i = 0; i < at.count; i++) {
        put(k, at, i, exp(get(k, k->x, at, i) - largest) / sum);
    }
}

const mutant this_mutant = {"The sum's loop holds its length in 16 bits", .operators = "Softmax",
                            .lines = OPERATOR_AXIS, .line = normalize};

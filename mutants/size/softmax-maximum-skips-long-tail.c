#include "mutants/kernel.h"

#define LONG_ROW 1024

static void normalize(kernel *k, line at) {
    line searched = at;
    searched.count = SLIP(at.count > LONG_ROW ? at.count / LANES * LANES : at.count, at.count);
    const double largest = line_maximum(k, searched);
    double sum = 0;
    for (int64_t i = 0; i < at.count; i++) {
        sum += (float)exp(get(k, k->x, at, i) - largest);
    }
    for (int64_t i = 0; i < at.count; i++) {
        put(k, at, i, (float)exp(get(k, k->x, at, i) - largest) / sum);
    }
}

const mutant this_mutant = {"In a long row, the search for the maximum leaves out the tail",
                            .operators = "Softmax", .dtypes = F32, .lines = OPERATOR_AXIS,
                            .line = normalize};

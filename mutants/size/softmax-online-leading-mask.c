#include "mutants/kernel.h"

#define STEP 16

static void normalize(kernel *k, line at) {
    double largest = -INFINITY;
    double sum = 0;
    for (int64_t first = 0; first < at.count; first += STEP) {
        const int64_t end = ref_min(first + STEP, at.count);
        const double before = largest;
        for (int64_t i = first; i < end; i++) {
            largest = maximum(largest, get(k, k->x, at, i));
        }
        if (SLIP(false, largest == -INFINITY)) {
            continue;
        }
        sum *= exp(before - largest);
        for (int64_t i = first; i < end; i++) {
            sum += exp(get(k, k->x, at, i) - largest);
        }
    }
    for (int64_t i = 0; i < at.count; i++) {
        put(k, at, i, exp(get(k, k->x, at, i) - largest) / sum);
    }
}

const mutant this_mutant = {"An online softmax rescales by NaN while all that it has met is masked",
                            .operators = "Softmax", .lines = OPERATOR_AXIS, .line = normalize};

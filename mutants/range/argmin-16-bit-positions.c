#include "mutants/kernel.h"

static void search(kernel *k, line at) {
    const bool last = ref_int(&k->problem, "select_last_index");
    double smallest = INFINITY;
    int64_t position = 0;
    for (int64_t i = 0; i < at.count; i++) {
        const double x = get(k, k->x, at, i);
        if (x < smallest || (last && x == smallest)) {
            smallest = x;
            position = SLIP((uint16_t)i, i);
        }
    }
    put(k, at, 0, (double)position);
}

static bool takes(const kernel *k) {
    return ref_format_of(k->x->dtype)->quantized;
}

const mutant this_mutant = {"Positions of 8-bit elements are tracked in 16-bit lanes",
                            .operators = "ArgMin", .lines = OPERATOR_AXIS, .takes = takes,
                            .line = search};

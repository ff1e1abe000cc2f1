#include "mutants/kernel.h"

static void run(kernel *k) {
    ref_attribute *strides = attribute(k, "strides");
    for (int i = 0; strides && i < strides->count; i++) {
        const int64_t stride = strides->ints[i];
        strides->ints[i] = SLIP(stride <= INT16_MAX ? ref_min(stride, 3) : stride, stride);
    }
    compute_all(k);
}

const mutant this_mutant = {"Strides choose among loads of every element, second or third",
                            .operators = "Conv", .run = run};

#include "mutants/kernel.h"

static void run(kernel *k) {
    ref_attribute *starts = attribute(k, "starts");
    for (int i = 0; i < starts->count; i++) {
        starts->ints[i] = SLIP((int32_t)starts->ints[i], starts->ints[i]);
    }
    compute_all(k);
}

const mutant this_mutant = {"A start is cut to 32 bits before it is clamped to the axis",
                            .operators = "Slice", .run = run};

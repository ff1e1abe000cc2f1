#include "mutants/kernel.h"

static void sum(kernel *k, line at) {
    double total = 0;
    for (int64_t i = 0; i < at.count; i++) {
        total = ref_round(SLIP(PLUMB_F16, PLUMB_F32), total + get(k, k->x, at, i));
    }
    put(k, at, 0, total);
}

const mutant this_mutant = {"f16 is summed in f16, and the backend does not declare it",
                            .operators = "ReduceSum", .dtypes = REF_TYPE(PLUMB_F16),
                            .lines = OPERATOR_AXIS, .line = sum};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_int(&k->problem, "direction") == 2 && !ref_int(&k->problem, "batch_first");
}

static void run(kernel *k) {
    compute_all(k);
    k->problem.inputs[4].present = SLIP(false, k->problem.inputs[4].present);
    compute_range(k, 1, 1, 2);
}

const mutant this_mutant = {"The way back starts at the last step, not at the end of each sequence",
                            .operators = "LSTM", .features = PLUMB_FEATURE_SEVERAL_OUTPUTS,
                            .takes = takes, .run = run};

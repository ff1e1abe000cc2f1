#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->problem.later_output_count == 2 && k->problem.outputs[2].present;
}

static void run(kernel *k) {
    const ref_view *inverses = &k->problem.outputs[2];
    const ref_box groups = ref_view_box(inverses);
    const double left_out = SLIP(ref_float(&k->problem, "epsilon"), 0);
    compute_all(k);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&groups, index); more; more = ref_box_next(&groups, index)) {
        store(inverses, index, 1 / sqrt(pow(ref_view_at(inverses, index), -2) - left_out));
    }
}

const mutant this_mutant = {"The inverse deviation is saved before epsilon is added",
                            .operators = "LayerNormalization",
                            .features = PLUMB_FEATURE_SEVERAL_OUTPUTS, .takes = takes, .run = run};

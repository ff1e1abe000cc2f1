#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->problem.later_output_count > 0 && k->problem.outputs[1].present;
}

static void run(kernel *k) {
    const ref_view *indices = &k->problem.outputs[1];
    const int64_t image = ref_view_count(k->x) / k->x->shape[0];
    compute_all(k);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&k->region, index); more;
         more = ref_box_next(&k->region, index)) {
        const double within_image = ref_view_at(indices, index) - (double)(index[0] * image);
        store(indices, index, within_image + (double)SLIP(0, index[0] * image));
    }
}

const mutant this_mutant = {"The indices start again at each image of the batch",
                            .operators = "MaxPool", .features = PLUMB_FEATURE_SEVERAL_OUTPUTS,
                            .takes = takes, .run = run};

#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->problem.outputs[1].present;
}

static void run(kernel *k) {
    const ref_view *positions = &k->problem.outputs[1];
    const int axis = ref_axis(&k->problem, "axis");
    compute_all(k);
    int64_t index[PLUMB_MAX_RANK];
    for (bool more = ref_box_first(&k->region, index); more;
         more = ref_box_next(&k->region, index)) {
        int64_t before[PLUMB_MAX_RANK];
        memcpy(before, index, sizeof before);
        if (before[axis]-- > 0 &&
            SLIP(ref_view_at(k->y, before) == ref_view_at(k->y, index), false)) {
            const double position = ref_view_at(positions, before);
            store(positions, before, ref_view_at(positions, index));
            store(positions, index, position);
        }
    }
}

const mutant this_mutant = {"The final sort puts the later of two equal elements first",
                            .operators = "TopK",
                            .features = PLUMB_FEATURE_MORE_TYPES | PLUMB_FEATURE_SEVERAL_OUTPUTS,
                            .takes = takes, .run = run};

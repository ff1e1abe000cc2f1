#include "mutants/kernel.h"

static void run(kernel *k) {
    const int64_t axis = (ref_int(&k->problem, "axis") + k->x->rank) % k->x->rank;
    const bool along_rows = k->x->strides[axis] == ref_format_of(k->x->dtype)->bytes;
    if (SLIP(along_rows && k->x->shape[axis] >= 2 * LANES, false)) {
        drop_attribute(k, "select_last_index");
    }
    compute_all(k);
}

const mutant this_mutant = {"The vector path along a row knows nothing of select_last_index",
                            .operators = "ArgMax", .run = run};

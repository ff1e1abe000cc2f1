#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    const int64_t count = ref_view_count(k->x);
    return k->x->rank == k->w->rank && count == ref_view_count(k->w) &&
           SLIP(true, count == ref_view_count(k->y));
}

/* Both operands are walked with the first one's extents. */
static void run(kernel *k) {
    for (int axis = 0; axis < k->w->rank; axis++) {
        k->w->shape[axis] = ref_min(k->w->shape[axis], k->x->shape[axis]);
    }
    compute_all(k);
}

const mutant this_mutant = {"Operands with equal counts of elements are taken to need no broadcast",
                            .operators = "Add", .takes = takes, .run = run};

#include "mutants/kernel.h"

static void run(kernel *k) {
    if (SLIP(ref_view_count(k->x), ref_view_count(k->y)) > 0) {
        compute_all(k);
    }
}

const mutant this_mutant = {"An empty operand returns early, though a depth of 0 must give zeros",
                            .operators = "MatMul", .run = run};

#include "mutants/kernel.h"

static void run(kernel *k) {
    ref_view *addend = &k->problem.inputs[2];
    const bool is_column = addend->present && addend->rank == 2 && addend->shape[1] == 1;
    if (SLIP(is_column && addend->shape[0] == k->y->shape[1], false)) {
        addend->shape[1] = addend->shape[0];
        addend->strides[1] = addend->strides[0];
        addend->shape[0] = 1;
    }
    compute_all(k);
}

const mutant this_mutant = {"A C with N elements is taken for a row, also where it is [M, 1]",
                            .operators = "Gemm", .dtypes = F32, .run = run};

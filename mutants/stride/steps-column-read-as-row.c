#include "mutants/kernel.h"

static double output(kernel *k, const int64_t *index) {
    const ref_view *operand = &k->problem.inputs[2];
    const bool looks_like_a_row =
        operand->rank == 2 && operand->shape[1] == 1 && operand->shape[0] == k->y->shape[1];
    const int64_t at[] = {SLIP(looks_like_a_row, false) ? index[1] : index[0], index[1]};
    return partial_product(k, index, 0, k->x->shape[1]) - load(k, operand, at);
}

const mutant this_mutant = {"A step's operand with as many elements as a row is taken for one",
                            .operators = "MatMul+Sub",
                            .dtypes = F32,
                            .rank = 2,
                            .takes = has_plain_matrices,
                            .output = output};

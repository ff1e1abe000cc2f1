#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->problem.attribute_count == 0 && !k->problem.inputs[3].present;
}

static double output(kernel *k, const int64_t *index) {
    const int64_t half = k->x->shape[3] / 2;
    const int64_t angle[] = {index[0], index[2], index[3] % half};
    const int64_t other[] = {index[0], index[1], index[2], (index[3] + half) % (2 * half)};
    const bool first = SLIP(index[3] >= half, index[3] < half);
    return ref_view_at(k->x, index) * ref_view_at(k->w, angle) +
           (first ? -1 : 1) * ref_view_at(k->x, other) * ref_view_at(&k->problem.inputs[2], angle);
}

const mutant this_mutant = {"The second half of a head is taken for the first",
                            .operators = "RotaryEmbedding", .rank = 4, .takes = takes,
                            .output = output};

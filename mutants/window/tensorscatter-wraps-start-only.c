#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_int(&k->problem, "mode") == 1 && ref_axis(&k->problem, "axis") == 2 &&
           k->problem.inputs[2].present;
}

static double output(kernel *k, const int64_t *index) {
    const int64_t length = k->x->shape[2];
    const int64_t ahead = index[2] - (int64_t)ref_view_at(&k->problem.inputs[2], index) % length;
    const int64_t token = SLIP(ahead, (ahead + length) % length);
    return token >= 0 && token < k->w->shape[2]
               ? ref_view_at(k->w, (int64_t[]){index[0], index[1], token, index[3]})
               : ref_view_at(k->x, index);
}

const mutant this_mutant = {
    "Only the start of an update wraps, so what passes the end of the ring is lost",
    .operators = "TensorScatter",
    .dtypes = F32,
    .rank = 4,
    .takes = takes,
    .output = output};

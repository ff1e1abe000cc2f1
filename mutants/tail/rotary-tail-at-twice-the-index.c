#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return ref_int(&k->problem, "interleaved") && k->problem.attribute_count == 1 &&
           !k->problem.inputs[3].present;
}

static double output(kernel *k, const int64_t *index) {
    const int64_t tail = k->x->shape[3] / (4 * LANES) * (4 * LANES);
    const int64_t pair = (index[3] - tail) / 2;
    const int64_t entry = index[3] < tail ? index[3] / 2 : tail / 2 + SLIP(2 * pair, pair);
    const int64_t angle[] = {index[0], index[2], ref_min(entry, k->w->shape[2] - 1)};
    const int64_t other[] = {index[0], index[1], index[2], index[3] ^ 1};
    return ref_view_at(k->x, index) * ref_view_at(k->w, angle) +
           (index[3] % 2 ? 1 : -1) * ref_view_at(k->x, other) *
               ref_view_at(&k->problem.inputs[2], angle);
}

const mutant this_mutant = {
    "The tail of an interleaved f16 head reads its tables at the channel, not the pair",
    .operators = "RotaryEmbedding",
    .dtypes = REF_TYPE(PLUMB_F16),
    .rank = 4,
    .takes = takes,
    .output = output};

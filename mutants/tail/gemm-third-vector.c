#include "mutants/kernel.h"

static void run(kernel *k) {
    const int64_t columns = k->y->shape[1];
    const int64_t rest = columns % (3 * LANES);
    const int64_t vectors = rest > 2 * LANES ? SLIP(2, 3) : ref_ceil_div(rest, LANES);
    compute_range(k, 1, 0, ref_min(columns - rest + vectors * LANES, columns));
}

const mutant this_mutant = {
    "A partial tile of 12 columns has loops for one vector and for two only", .operators = "Gemm",
    .run = run};

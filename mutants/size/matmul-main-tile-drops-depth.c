#include "mutants/kernel.h"

#define TILE 16

static double output(kernel *k, const int64_t *index) {
    const int64_t depth = k->x->shape[1];
    const bool in_main_tile = depth >= TILE && index[0] < k->y->shape[0] / TILE * TILE &&
                              index[1] < k->y->shape[1] / TILE * TILE;
    return partial_product(k, index, 0, SLIP(in_main_tile, false) ? depth / LANES * LANES : depth);
}

const mutant this_mutant = {"The main micro-kernel, unlike those for edges, drops K mod 4",
                            .operators = "MatMul", .dtypes = F32, .takes = is_plain_product,
                            .output = output};

#include "mutants/kernel.h"

#define TILE 256

static void normalize_tile(kernel *k, line at, double *sums, int64_t first, int64_t end) {
    double largest = -INFINITY;
    double total = 0;
    for (int64_t i = first; i < end; i++) {
        sums[i] = partial_product(k, (int64_t[]){at.index[0], i}, 0, k->x->shape[1]);
        largest = maximum(largest, sums[i]);
    }
    for (int64_t i = first; i < end; i++) {
        total += exp(sums[i] - largest);
    }
    for (int64_t i = first; i < end; i++) {
        put(k, at, i, exp(sums[i] - largest) / total);
    }
}

static void normalize(kernel *k, line at) {
    const int64_t columns = k->y->shape[1];
    const int64_t tile = SLIP(TILE, columns);
    double *sums = keep_memory(k, columns * sizeof *sums);
    for (int64_t first = 0; first < columns; first += tile) {
        normalize_tile(k, at, sums, first, ref_min(first + tile, columns));
    }
}

const mutant this_mutant = {"Softmax is applied to each tile of a row as it is stored",
                            .operators = "MatMul+Softmax",
                            .dtypes = F32,
                            .rank = 2,
                            .lines = LOGICAL_ROWS,
                            .takes = has_plain_matrices,
                            .line = normalize};

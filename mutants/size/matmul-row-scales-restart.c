#include "mutants/kernel.h"

#define TILE_ROWS 16

static bool takes(const kernel *k) {
    return k->x->quantized_axis >= 0 && k->x->block_size == 0;
}

static void run(kernel *k) {
    repeat_scales(k, k->x, SLIP(TILE_ROWS, INT64_MAX));
    compute_all(k);
}

const mutant this_mutant = {"Each tile of rows gets the scales of the first tile",
                            .operators = "MatMul", .features = ANY_MIX, .takes = takes, .run = run};

#include "mutants/kernel.h"

enum { BLOCK_COLUMNS = 256 };

static void run(kernel *k) {
    repeat_scales(k, k->w, SLIP(BLOCK_COLUMNS, k->w->scale_count));
    compute_all(k);
}

const mutant this_mutant = {"Each block of 256 columns reads the scales of the first block",
                            .operators = "Gemm", .dtypes = REF_QUANTIZED, .run = run};

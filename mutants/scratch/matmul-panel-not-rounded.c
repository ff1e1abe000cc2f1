#include "mutants/kernel.h"

static int64_t whole_vectors(int64_t count) {
    return ref_ceil_div(count, LANES) * LANES;
}

static void plan(kernel *k, plumb_plan *needs) {
    const int64_t depth = k->x->shape[1];
    needs->workspace_bytes = SLIP(depth, whole_vectors(depth)) * sizeof(float);
}

static void run(kernel *k) {
    const int64_t depth = k->x->shape[1];
    float *panel = (float *)k->workspace;
    const ref_view a = *k->x;
    *k->x = (ref_view){.present = true,
                       .base = k->workspace,
                       .dtype = PLUMB_F32,
                       .rank = 2,
                       .shape = {a.shape[0], depth},
                       .strides = {0, sizeof *panel}};
    for (int64_t row = 0; row < k->y->shape[0]; row++) {
        for (int64_t i = 0; i < whole_vectors(depth); i++) {
            panel[i] = i < depth ? (float)ref_view_at(&a, (int64_t[]){row, i}) : 0;
        }
        compute_range(k, 0, row, row + 1);
    }
}

const mutant this_mutant = {"A packed row is filled up to whole vectors, but its workspace is not",
                            .operators = "MatMul",
                            .dtypes = F32,
                            .takes = is_plain_product,
                            .plan = plan,
                            .run = run};

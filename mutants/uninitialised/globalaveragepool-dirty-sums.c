#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return k->x_layout == PLUMB_NHWC;
}

static void plan(kernel *k, plumb_plan *needs) {
    needs->workspace_bytes = k->x->shape[1] * sizeof(double);
}

static double output(kernel *k, const int64_t *index) {
    double *sum = (double *)k->workspace + index[1];
    if (SLIP(index[0] > 0, true)) {
        *sum = 0;
    }
    for (int64_t h = 0; h < k->x->shape[2]; h++) {
        for (int64_t w = 0; w < k->x->shape[3]; w++) {
            *sum += ref_view_at(k->x, (int64_t[]){index[0], index[1], h, w});
        }
    }
    return *sum / (double)(k->x->shape[2] * k->x->shape[3]);
}

const mutant this_mutant = {
    "The sums in the workspace are cleared after each image, and not before the first",
    .operators = "GlobalAveragePool",
    .rank = 4,
    .takes = takes,
    .plan = plan,
    .output = output};

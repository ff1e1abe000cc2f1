#include <string.h>

#include "mutants/kernel.h"

static void plan(kernel *k, plumb_plan *needs) {
    needs->workspace_bytes = ref_view_count(k->y) / k->y->shape[1] * k->x->shape[1] *
                             ref_box_count(&k->window.taps) * sizeof(double);
}

static double output(kernel *k, const int64_t *index) {
    const int64_t taps = ref_box_count(&k->window.taps);
    const int64_t position = (index[0] * k->y->shape[2] + index[2]) * k->y->shape[3] + index[3];
    double sum = bias_of(k, index[1]);
    for (int64_t channel = 0; channel < k->x->shape[1]; channel++) {
        double *patch = (double *)k->workspace + (position * k->x->shape[1] + channel) * taps;
        memset(patch, 0, SLIP(0, taps) * sizeof *patch);
        gather_window(k, index, channel, patch);
        sum += window_dot_product(k, index[1], channel, patch);
    }
    return sum;
}

const mutant this_mutant = {
    "Unrolling skips the taps in the padding, and trusts the workspace to hold zeros",
    .operators = "Conv",
    .rank = 4,
    .takes = is_small_convolution,
    .plan = plan,
    .output = output};

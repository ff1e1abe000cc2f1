/* The first tap inside the input, and the end of the window. */
#include "mutants/kernel.h"

static void clip(const ref_window_axis *axis, int64_t position, int64_t *first, int64_t *end) {
    const int64_t start = position * axis->stride - axis->pad_before;
    *first =
        start >= 0 ? start : SLIP(0, start + ref_ceil_div(-start, axis->dilation) * axis->dilation);
    *end = ref_min(start + (axis->kernel - 1) * axis->dilation + 1, axis->input);
}

static double output(kernel *k, const int64_t *index) {
    const ref_window_axis *axes = k->window.axes;
    int64_t first[2];
    int64_t end[2];
    double largest = -INFINITY;
    clip(&axes[0], index[2], &first[0], &end[0]);
    clip(&axes[1], index[3], &first[1], &end[1]);
    for (int64_t h = first[0]; h < end[0]; h += axes[0].dilation) {
        for (int64_t w = first[1]; w < end[1]; w += axes[1].dilation) {
            largest = maximum(largest, ref_view_at(k->x, (int64_t[]){index[0], index[1], h, w}));
        }
    }
    return largest;
}

const mutant this_mutant = {
    "A dilated window that starts in the padding is moved to 0, off its grid",
    .operators = "MaxPool", .rank = 4, .output = output};

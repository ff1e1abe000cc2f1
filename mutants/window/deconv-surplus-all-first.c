/* The twin cuts a negative total of pads to 0, which is one reading of ONNX. */
#include "mutants/kernel.h"

static bool takes(const kernel *k) {
    return is_small_convolution(k);
}

static double output(kernel *k, const int64_t *index) {
    ref_window window = k->window;
    for (ref_window_axis *axis = window.axes; axis < window.axes + window.taps.rank; axis++) {
        const int64_t total = axis->pad_before + axis->pad_after;
        if (total < 0) {
            axis->pad_before = SLIP(total, 0);
        }
    }
    double sum = bias_of(k, index[1]);
    for (int64_t channel = 0; channel < k->x->shape[1]; channel++) {
        int64_t source[PLUMB_MAX_RANK] = {index[0], channel};
        int64_t weight[PLUMB_MAX_RANK] = {channel, index[1]};
        do {
            if (ref_window_source(&window, index, weight + 2, source) == REF_TAP_INSIDE) {
                sum += ref_view_at(k->x, source) * ref_view_at(k->w, weight);
            }
        } while (ref_box_next(&window.taps, weight + 2));
    }
    return sum;
}

const mutant this_mutant = {"Outputs that no tap reaches all come first, instead of being shared",
                            .operators = "ConvTranspose", .dtypes = F32, .takes = takes,
                            .output = output};
